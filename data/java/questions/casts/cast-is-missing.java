// topic: casts
// level: 1
// ask: line
class Imp {}
class Ogre extends Imp {}
class Bat extends Imp {}
Imp a = new Ogre();
Imp b = new Bat();
Ogre c = [[a|(Ogre) a|(Ogre) a]];
Bat d = [[(Bat) b|b|(Bat) b]];
