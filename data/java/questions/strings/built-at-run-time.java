// topic: strings
// level: 2
String a = "im";
String b = a + "p";
String c = "imp";
if ([[b == c|b != c]]) {
  System.out.print("x");
}
if (b.equals(c)) {
  System.out.print("y");
}
System.out.print("z");
