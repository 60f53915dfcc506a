// topic: overloading
// level: 3
class Zoo {
  static String f(Imp x) {
    return "A";
  }
  static String f(Ogre x) {
    return "B";
  }
}
class Imp {
  String go() {
    return Zoo.f(this);
  }
}
class Ogre extends Imp {}
Ogre a = new Ogre();
System.out.println(
  [[a.go() + Zoo.f(a)|Zoo.f(a) + a.go()]]);
