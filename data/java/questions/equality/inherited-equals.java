// topic: equality
// level: 1
class Imp { int hp = 5; }
Imp a = new Imp();
Imp b = new Imp();
Imp c = a;
System.out.println(a.equals([[b|c]]));
System.out.println([[a == c|a == b]]);
