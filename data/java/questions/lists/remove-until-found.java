// topic: lists
// level: 3
List<Integer> a =
  new ArrayList<>();
a.add([[3|2]]);
a.add([[0|1]]);
a.add([[1|0]]);
a.remove([[0|0]]);
a.remove(1);
System.out.println(a);
