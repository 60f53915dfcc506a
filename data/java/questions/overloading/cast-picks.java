// topic: overloading
// level: 2
class Box {
  String f(Object x) {
    return "O";
  }
  String f(String x) {
    return "S";
  }
}
Box b = new Box();
Object a = "imp";
System.out.println(
  b.f([[(String) a|(Object) "x"]]));
System.out.println(
  b.f([[a|(String) a]]));
