// topic: lists
// level: 1
List<String> a =
  new ArrayList<>();
a.add("x");
a.add("y");
a.add([[0|1]], "z");
a.remove([[1|0]]);
System.out.println(a);
