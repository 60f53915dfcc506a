// topic: overloading
// level: 3
class Box {
  String f(Object x) {
    return "O";
  }
  String f(String x) {
    return "S";
  }
}
Box b = new Box();
String[] all = {"x"};
for ([[Object|String]] x : all) {
  System.out.print(b.f(x));
}
System.out.print(
  b.f([["x"|(Object) "x"]]));
