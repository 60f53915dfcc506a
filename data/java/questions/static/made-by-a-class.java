// topic: static
// level: 2
// ask: line
class Imp {
  int hp;
  Imp(int n) { hp = n; }
  static Imp a() {
    return new Imp([[|1|hp]]);
  }
  static Imp b() {
    return new Imp([[2||2]]);
  }
}
