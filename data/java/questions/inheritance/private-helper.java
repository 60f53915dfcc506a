// topic: inheritance
// level: 2
// ask: output
class Imp {
  private String id() {
    return "A";
  }
  String ask() { return id(); }
}
class Ogre extends Imp {
  String go() { return [[id|ask]](); }
}
Ogre a = new Ogre();
System.out.println(a.go());
System.out.println(
  a instanceof Imp);
System.out.println(
  a instanceof Object);
