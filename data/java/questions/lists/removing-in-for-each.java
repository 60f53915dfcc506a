// topic: lists
// level: 3
// wrong: 0
// wrong: 1
List<String> a =
  new ArrayList<>();
a.add("x");
a.add("y");
a.add("z");
for (String s : [[a|List.of("x")]]) {
  a.remove(s);
}
System.out.println(a.size());
