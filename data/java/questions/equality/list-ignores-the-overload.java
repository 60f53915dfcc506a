// topic: equality
// level: 3
class Imp {
  public boolean equals(Imp o) {
    return true;
  }
}
List<Imp> all = new ArrayList<>();
Imp a = new Imp();
Imp b = new Imp();
all.add(a);
System.out.println(
  all.contains([[b|a]]));
System.out.println(
  all.[[contains(a)|indexOf(b)]]);
