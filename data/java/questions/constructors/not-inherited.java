// topic: constructors
// level: 1
// ask: line
class Imp {
  Imp() {}
  Imp(int hp) {}
}
class Ogre extends Imp {}
Imp a = new [[Ogre(5)|Ogre()|Imp(5)]];
Imp b = new [[Imp(5)|Ogre(5)|Ogre()]];
Object c = new Imp();
