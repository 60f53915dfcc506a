// topic: strings
// level: 1
String a = new String("imp");
String b = a;
String c = new String("imp");
System.out.println([[a == b|b == c]]);
System.out.println([[b.equals(c)|c.equals(a)]]);
