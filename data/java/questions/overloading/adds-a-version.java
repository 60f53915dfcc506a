// topic: overloading
// level: 1
class Imp {
  String eat(int n) {
    return "A";
  }
}
class Ogre extends Imp {
  String eat(double n) {
    return "B";
  }
}
Ogre a = new Ogre();
System.out.println(
  a.eat([[1|1.5]]) + a.eat([[1.5|1]]));
System.out.println(
  a instanceof Imp);
