// topic: static
// level: 2
class Imp {
  static int max = 5;
  void set(int max) { max = max; }
}
Imp a = new Imp();
Imp b = new Imp();
b.max = [[7|2]];
a.set([[9|0]]);
System.out.println(a.max);
System.out.println(b.max);
