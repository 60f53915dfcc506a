// topic: lists
// level: 3
// wrong: []
List<String> a =
  new ArrayList<>();
a.add("x");
a.add("y");
a.add("z");
for (String s : [[a|List.of("x")|a]]) {
  a.remove([[s|s|0]]);
}
System.out.println(a);
