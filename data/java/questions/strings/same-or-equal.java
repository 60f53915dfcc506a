// topic: strings
// level: 1
String a = "imp";
String b = new String("imp");
System.out.println([[a == b|a.equals(b)|a != b]]);
System.out.println([[a.equals(b)|a == b|b.equals(a)]]);
