// topic: objects
// level: 3
class Imp {
  String name;
  int hp = 5;
  Imp() { hp = 0; }
}
Imp a = new Imp();
Imp b = new Imp();
[[a|b]].name = "Bo";
System.out.println([[b|a]].name);
System.out.println([[b|a]].hp);
