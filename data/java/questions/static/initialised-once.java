// topic: static
// level: 3
class Imp {
  static int next = 1;
  int id = next++;
}
Imp a = new Imp();
[[a|Imp]].next = 7;
Imp b = new Imp();
System.out.println(a.id);
System.out.println(b.id);
System.out.println(a.next);
