// topic: static
// level: 2
// ask: line
class Imp {
  int hp = 5;
  static int max = 9;
}
Imp a = new Imp();
int x = [[Imp|a|a]].hp;
int y = a.max;
int z = Imp.[[max|hp|max]];
