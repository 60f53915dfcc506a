// topic: casts
// level: 3
// ask: line
class Imp {}
class Ogre extends Imp {
  Ogre kid() { return this; }
}
Imp a = new Ogre();
Imp b = [[(Ogre) a.kid()|((Ogre) a).kid()]];
Imp c = [[((Ogre) a).kid()|(Ogre) a.kid()]];
