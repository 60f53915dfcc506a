// topic: inheritance
// level: 1
// ask: line
class Imp {}
class Ogre extends Imp {}
class Bat extends Imp {}
Imp a = new Ogre();
[[Ogre b = new Imp()|Imp b = new Bat()]];
[[Imp c = new Bat()|Bat c = new Imp()]];
