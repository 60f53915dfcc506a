// topic: inheritance
// level: 1
// ask: line
class Imp {
  private void a() {}
  void b() {}
}
class Ogre extends Imp {
  void c() { [[a|b]](); }
  void d() { [[b|a]](); }
}
Imp x = new Ogre();
