// topic: static
// level: 3
// ask: line
class Imp {
  int hp = 5;
  static int max = 9;
  [[static |]]int a = hp;
  [[|static ]]int b = max;
  [[|static ]]int c = hp;
}
