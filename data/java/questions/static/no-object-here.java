// topic: static
// level: 1
// ask: line
class Imp {
  int hp;
  static int max;
  [[static |]]void a() { hp = 1; }
  [[|static ]]void b() { hp = 2; }
  static void c() { max = 3; }
}
