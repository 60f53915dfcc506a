// topic: lists
// level: 3
List<String> a =
  new ArrayList<>();
a.add("x");
a.add("y");
a.add([[0|1]], "z");
int i = 0;
while (i < a.size()) {
  a.remove(i);
  i++;
}
System.out.println(a);
