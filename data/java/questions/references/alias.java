// topic: references
// level: 1
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = a;
Imp c = new Imp();
[[b|a|b]].hp = [[9|2|0]];
System.out.println([[a|b|c]].hp);
System.out.println([[c|c|a]].hp);
System.out.println([[a == b|b == a|a == b]]);
