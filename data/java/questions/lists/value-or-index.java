// topic: lists
// level: 2
List<Integer> a =
  new ArrayList<>();
a.add([[2|1]]);
a.add([[0|7]]);
a.add([[1|5]]);
a.remove([[0|1]]);
System.out.println(a.get(0));
System.out.println(a.size());
