// topic: strings
// level: 3
// wrong: [[xyz|x!z]]
class Pen {
  void add(StringBuilder b) {
    b.append("[[y|!]]");
    b = new StringBuilder("z");
  }
}
StringBuilder a =
  new StringBuilder("x");
new Pen().add(a);
System.out.println(a);
