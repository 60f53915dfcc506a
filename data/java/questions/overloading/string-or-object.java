// topic: overloading
// level: 1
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
System.out.println(b.f([[a|"imp"]]));
System.out.println(b.f([["imp"|a]]));
