// topic: inheritance
// level: 3
class Imp {}
class Ogre extends Imp {}
class Troll extends Ogre {}
Ogre a = new Troll();
if (a instanceof [[Imp|Ogre]]) {
  System.out.println("[[imp|ogre]]");
} else if (a instanceof [[Ogre|Imp]]) {
  System.out.println("[[ogre|imp]]");
} else {
  System.out.println("troll");
}
