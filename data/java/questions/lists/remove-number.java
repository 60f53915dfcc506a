// topic: lists
// level: 2
List<Integer> a =
  new ArrayList<>();
a.add([[1|2|4]]);
a.add([[7|9|0]]);
a.add([[0|1|8]]);
a.remove([[1|2|0]]);
a.add(0, 5);
System.out.println(a);
