// topic: constructors
// level: 2
class Imp {
  int hp = 1;
  Imp() { hp = [[5|8]]; }
}
class Ogre extends Imp {
  int max = hp;
}
Ogre a = new Ogre();
System.out.println(a.[[hp|max]]);
System.out.println(a.[[max|hp]]);
