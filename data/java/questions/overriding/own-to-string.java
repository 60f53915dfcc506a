// topic: overriding
// level: 2
class Imp {
  public String toString() {
    return "imp";
  }
}
class Ogre extends Imp {
  public String toString() {
    return "ogre";
  }
}
Imp a = new Ogre();
Imp b = new [[Ogre|Imp]]();
System.out.println(a.toString());
System.out.println([[b.toString()|"" + b]]);
