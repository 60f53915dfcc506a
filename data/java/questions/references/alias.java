// topic: references
// level: 1
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = [[a|new Imp()|a]];
Imp c = [[a|b|b]];
[[b|c|a]].hp = 9;
System.out.println([[a|a|b]].hp);
System.out.println([[c|b|c]].hp);
