// topic: constructors
// level: 3
// ask: line
class Imp {
  Imp(int hp) {}
}
class Ogre extends Imp {
  Ogre() { super(1); }
}
Imp a = new [[Imp()|Ogre()|Ogre(2)]];
Imp b = new [[Ogre()|Imp()|Ogre()]];
Imp c = new Imp(3);
