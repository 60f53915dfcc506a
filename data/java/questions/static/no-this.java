// topic: static
// level: 2
// ask: line
class Imp {
  int hp;
  int a() { return hp; }
  static int b(Imp x) {
    return [[x|this|x]].hp;
  }
  static int c(Imp x) {
    return [[a()|x.a()|x.a()]];
  }
}
