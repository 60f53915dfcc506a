// topic: overloading
// level: 1
class Imp {
  String f(int n) { return "A"; }
}
class Ogre extends Imp {
  String f(double n) {
    return "B";
  }
}
Ogre a = new Ogre();
System.out.println(
  a.f([[1|1.5]]) + a.f([[1.5|1]]));
System.out.println(a.f(2));
