// topic: references
// level: 2
// wrong: [[7\n5|5\n1]]
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = a;
[[a|b]].hp = [[7|1]];
[[a|b]] = new Imp();
System.out.println(a.hp);
System.out.println(b.hp);
