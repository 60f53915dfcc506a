// topic: lists
// level: 1
List<String> a =
  new ArrayList<>();
a.add("x");
a.add("y");
List<String> b = a;
[[b|a]].remove(0);
[[b|a]].add("z");
System.out.println([[a|b]]);
System.out.println([[b|a]].size());
