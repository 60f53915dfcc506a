// topic: strings
// level: 3
// wrong: [[true\ntrue|false\nfalse|false\nfalse]]
// wrong: [[true\nfalse|false\ntrue|true\ntrue]]
String a = null;
String b = new String("imp");
System.out.println(
  [[b.equals(a)|a.equals(b)|"imp".equals(b)]]);
System.out.println(b == "imp");
