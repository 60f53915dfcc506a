// topic: lists
// level: 3
List<Integer> a =
  new ArrayList<>();
a.add(1);
a.add(2);
a.add([[0|3]]);
Integer n = [[1|3]];
a.remove([[2|1]]);
a.remove(n);
System.out.println(a);
