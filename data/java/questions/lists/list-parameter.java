// topic: lists
// level: 2
// wrong: [a]
class Imp {
  void fill(List<String> x) {
    x.add("a");
    x = [[new ArrayList<>()|null]];
  }
}
List<String> bag =
  new ArrayList<>();
bag.add("[[b|c]]");
new Imp().fill(bag);
System.out.println(bag);
