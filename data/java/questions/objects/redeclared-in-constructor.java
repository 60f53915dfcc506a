// topic: objects
// level: 2
class Imp {
  String name;
  int hp = 5;
  Imp(String name) {
    [[name|this.name]] = name;
    hp = 9;
  }
}
Imp a = new Imp("Bo");
System.out.println(a.name);
System.out.println(a.hp);
