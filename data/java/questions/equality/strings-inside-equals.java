// topic: equality
// level: 2
class Imp {
  String s = new String("Bo");
  public boolean equals(
      Object o) {
    return [[s == ((Imp) o).s|s.equals(((Imp) o).s)]];
  }
}
Imp a = new Imp();
Imp b = new Imp();
System.out.println(a.equals(b));
System.out.println(
  [[a.s.equals(b.s)|a.s == b.s]]);
