// task: egg
// topic: equality

// solution
class Egg {
  String kind;
  Egg(String k) { kind = k; }
  public boolean equals(Object o){
  // fault: public boolean equals(Egg o){
  // wrong: public boolean equal(Object o){
    if (!(o instanceof Egg)) {
    // wrong: if (o == null) {
    // wrong: if (o != this) {
      return false;
    }
    Egg e = (Egg) o;
    return kind.equals(e.kind);
    // fault: return kind == e.kind;
    // wrong: return kind.equals(e);
    // wrong: return equals(e);
  }
  public int hashCode() {
    return kind.hashCode();
  }
}

// test
Egg a = new Egg("roc");
String k = new String("roc");
Egg b = new Egg(k);
System.out.println(a.equals(b));
System.out.println(
  a.equals(new Egg("hen")));

// test
List<Egg> all = new ArrayList<>();
all.add(new Egg("roc"));
Egg e = new Egg("roc");
System.out.println(
  all.contains(e));

// test
Egg a = new Egg("roc");
System.out.println(
  a.equals("roc"));
System.out.println(
  a.equals(null));

// test
int a = new Egg("roc").hashCode();
int b = new Egg("roc").hashCode();
System.out.println(a == b);
