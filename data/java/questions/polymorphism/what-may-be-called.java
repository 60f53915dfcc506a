// topic: polymorphism
// level: 1
// ask: line
class Imp {
  void cry() {}
}
class Ogre extends Imp {
  void hit() {}
}
class Bat extends Imp {}
Imp a = new Ogre();
Imp b = new Bat();
[[a.hit()|a.cry()|a.cry()]];
[[b.cry()|b.cry()|a.hit()]];
