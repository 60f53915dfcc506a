// topic: strings
// level: 3
String a = "[[imp|bat]]";
String b = a;
System.out.println(a == b);
b += "s";
String c = a + "s";
System.out.println(b == c);
System.out.println(b.equals(c));
