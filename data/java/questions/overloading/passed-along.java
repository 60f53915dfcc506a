// topic: overloading
// level: 3
class Box {
  String f(Object x) {
    return "O";
  }
  String f(String x) {
    return "S";
  }
  String g(Object x) {
    return f(x);
  }
}
Box b = new Box();
System.out.println(b.[[g|f]]("x"));
System.out.println(b.[[f|g]]("x"));
