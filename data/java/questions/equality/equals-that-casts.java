// topic: equality
// level: 3
class Imp {
  int hp = 5;
  public boolean equals(
      Object o) {
    return hp == ((Imp) o).hp;
  }
}
Imp a = new Imp();
Imp b = new Imp();
System.out.println(a == b);
System.out.println(
  a.equals([["Bo"|b]]));
