// topic: overriding
// level: 3
class Imp {
  Imp() {
    System.out.print(hp() + " ");
  }
  int hp() { return 1; }
}
class Ogre extends Imp {
  int hp = [[9|4]];
  int hp() { return hp; }
}
Imp a = new Ogre();
System.out.print(a.hp());
