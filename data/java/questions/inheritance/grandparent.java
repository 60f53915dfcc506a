// topic: inheritance
// level: 2
class Imp {}
class Ogre extends Imp {}
class Troll extends Ogre {}
Troll a = new Troll();
System.out.println(
  a instanceof [[Ogre|Imp]]);
System.out.println(
  a instanceof [[Imp|Ogre]]);
System.out.println(
  a instanceof Troll);
