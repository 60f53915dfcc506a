// topic: equality
// level: 1
List<String> a =
  new ArrayList<>();
List<String> b =
  new ArrayList<>();
a.add("x");
b.add("x");
System.out.println([[a == b|a.equals(b)]]);
System.out.println([[a.equals(b)|a != b]]);
