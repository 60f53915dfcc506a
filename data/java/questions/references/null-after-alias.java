// topic: references
// level: 1
// wrong: 0
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = a;
b.hp = 9;
[[b|a|a]] = null;
System.out.println([[a|a|b]].hp);
