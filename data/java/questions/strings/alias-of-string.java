// topic: strings
// level: 1
String a = new String("imp");
String b = a;
String c = new String(a);
System.out.println([[a == b|b == c]]);
System.out.println([[a == c|b == a]]);
