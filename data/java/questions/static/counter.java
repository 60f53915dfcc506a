// topic: static
// level: 1
class Imp {
  static int made;
  int id;
  Imp() {
    made++;
    id = made;
  }
}
Imp a = new Imp();
Imp b = new Imp();
System.out.println([[a.id|a.made]]);
System.out.println([[a.made|a.id]]);
System.out.println(Imp.made);
