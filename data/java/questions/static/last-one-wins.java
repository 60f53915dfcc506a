// topic: static
// level: 2
class Imp {
  static String name;
  int hp = 1;
  Imp(String s, int n) {
    name = s;
    hp = n;
  }
}
Imp a = new Imp("Al", 4);
Imp b = new Imp("Bo", 7);
System.out.println([[a.name|a.hp]]);
System.out.println([[a.hp|a.name]]);
