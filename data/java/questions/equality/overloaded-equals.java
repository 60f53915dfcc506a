// topic: equality
// level: 3
class Imp {
  int hp = 5;
  public boolean equals(Imp o) {
    return hp == o.hp;
  }
}
Imp a = new Imp();
Imp b = new Imp();
Object c = b;
System.out.println([[a.equals(b)|c.equals(a)]]);
System.out.println([[a.equals(c)|a == b]]);
System.out.println([[a == b|a.equals(b)]]);
