// topic: objects
// level: 2
class Imp {
  String name;
  int hp = 5;
  Imp(String name) {
    name = name;
    hp = [[9|2]];
  }
}
Imp a = new Imp("[[Bo|Al]]");
System.out.println(a.[[name|hp]]);
System.out.println(a.[[hp|name]]);
