// topic: overloading
// level: 1
class Box {
  String f(double x) {
    return "D";
  }
  String f(int x) { return "I"; }
}
Box b = new Box();
System.out.println(
  b.f([[1|2.0]]) + b.f([[2.0|1]]));
System.out.println(b.f([['x'|3]]));
