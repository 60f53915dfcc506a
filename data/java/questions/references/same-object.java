// topic: references
// level: 1
// wrong: [[true\nfalse|false\ntrue|true\nfalse]]
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = new Imp();
Imp c = [[a|b|a]];
System.out.println([[a == b|b == c|a != c]]);
System.out.println([[a == c|a == c|b != c]]);
