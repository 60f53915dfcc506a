// topic: inheritance
// level: 1
// ask: output
// wrong: [[true\ntrue|false\nfalse]]
// wrong: false\ntrue
class Imp {}
class Ogre extends Imp {}
[[Ogre|Imp]] a = new [[Imp|Ogre]]();
System.out.println(
  a instanceof Imp);
System.out.println(
  a instanceof Object);
