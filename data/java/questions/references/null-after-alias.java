// topic: references
// level: 1
// wrong: [[0\n5|9\n5|0\n5]]
// wrong: [[null\n5|null\n5|null\n5]]
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = a;
Imp c = new Imp();
b.hp = 9;
[[b|a|a]] = null;
System.out.println([[a|a|b]].hp);
System.out.println(c.hp);
