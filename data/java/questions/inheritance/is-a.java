// topic: inheritance
// level: 1
class Imp {}
class Ogre extends Imp {}
Ogre a = new Ogre();
Imp b = new Imp();
System.out.println(
  [[a instanceof Imp|b instanceof Ogre]]);
System.out.println(
  [[b instanceof Ogre|a instanceof Imp]]);
System.out.println(
  [[a instanceof Object|b instanceof Object]]);
