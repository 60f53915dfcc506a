// topic: casts
// level: 3
// ask: line
class Imp {}
class Ogre extends Imp {}
class Bat extends Imp {}
Imp a = new Bat();
Bat b = new Bat();
Imp c = b;
Ogre d = (Ogre) [[a|b|c]];
Ogre e = (Ogre) [[b|a|a]];
