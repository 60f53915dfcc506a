// topic: lists
// level: 1
List<String> a =
  new ArrayList<>();
a.add("imp");
a.add(0, "bat");
a.add("owl");
a.remove([[0|1]]);
System.out.println(a.size());
System.out.println(a.get([[0|1]]));
