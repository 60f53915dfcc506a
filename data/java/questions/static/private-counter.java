// topic: static
// level: 3
// ask: output
class Imp {
  private static int n;
  Imp() { n++; }
  int count() { return n; }
}
Imp a = new Imp();
Imp b = new Imp();
System.out.println([[a.n|a.count()|b.count()]]);
System.out.println([[b.count()|b.count()|Imp.n]]);
