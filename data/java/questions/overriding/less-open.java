// topic: overriding
// level: 2
// ask: line
class Imp {
  public void a() {}
  void b() {}
}
class Ogre extends Imp {
  [[|public |public ]]void a() {}
  [[public |private |public ]]void b() {}
}
Imp x = new Ogre();
