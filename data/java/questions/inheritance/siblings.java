// topic: inheritance
// level: 3
class Imp {}
class Ogre extends Imp {}
class Bat extends Imp {}
class Troll extends Ogre {}
Imp a = new [[Troll|Bat]]();
Imp b = new [[Ogre|Troll]]();
System.out.println(
  a instanceof [[Ogre|Imp]]);
System.out.println(
  b instanceof [[Bat|Imp]]);
System.out.println(
  [[a|b]] instanceof [[Imp|Bat]]);
