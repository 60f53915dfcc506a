// topic: overriding
// level: 1
class Imp {
  String cry() { return "eek"; }
  String eat() { return "nom"; }
}
class Ogre extends Imp {
  String [[cry|eat]]() { return "grr"; }
}
Imp a = new Ogre();
System.out.println(a.cry());
System.out.println(a.eat());
System.out.println(
  a instanceof Imp);
