// topic: constructors
// level: 2
// ask: output
class Imp {
  int hp = 1;
  Imp(int n) { hp = n; }
}
class Ogre extends Imp {
  Ogre(int n) {
    [[hp = n|super(n)]];
    System.out.print(hp);
  }
}
System.out.print(new Ogre(7).hp);
