// topic: lists
// level: 2
List<String> a =
  new ArrayList<>();
a.add("imp");
String s = new String("imp");
System.out.println([[a.contains(s)|a.indexOf(s)]]);
System.out.println(a.get(0) == s);
