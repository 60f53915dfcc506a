// topic: lists
// level: 1
// wrong: null
List<String> a =
  new ArrayList<>();
a.add("x");
a.add("y");
a.add([[2|0|1]], "z");
a.remove(0);
System.out.println(a.get([[2|1|2]]));
