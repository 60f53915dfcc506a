// topic: strings
// level: 3
// wrong: [[true false|false\nfalse|true]]
String a = null;
String b = new String("imp");
System.out.println(
  [[b.equals(a)|a.equals(b)|"imp".equals(b)]]);
System.out.println(b == "imp");
