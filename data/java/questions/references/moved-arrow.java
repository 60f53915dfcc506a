// topic: references
// level: 2
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = a;
a.hp = [[7|1]];
[[a|b]] = new Imp();
[[a|b]].hp = [[9|3]];
System.out.println(a.hp);
System.out.println(b.hp);
