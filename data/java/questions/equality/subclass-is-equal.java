// topic: equality
// level: 3
class Imp {
  int hp;
  public boolean equals(
      Object o) {
    return o instanceof Imp
      && hp == ((Imp) o).hp;
  }
}
class Ogre extends Imp {}
Imp a = new Imp();
Ogre b = new Ogre();
System.out.println([[a.equals(b)|b.equals(a)]]);
System.out.println(
  [[b.equals(a)|b.equals(new Ogre())]]);
