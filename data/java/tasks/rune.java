// task: rune
// topic: equality

// solution
class Rune {
  private int mark;
  Rune(int m) { mark = m; }
  public boolean equals(Object o){
  // wrong: public boolean equals(Rune o){
    if (o instanceof Rune) {
      Rune r = (Rune) o;
      return mark == r.mark;
      // wrong: return this == r;
      // wrong: return mark == o.mark;
      // wrong: return super.equals(r);
    }
    return false;
    // wrong: return true;
    // wrong: return o.equals(this);
  }
  public int hashCode() {
    return mark;
  }
}

// test
Rune a = new Rune(3);
System.out.println(
  a.equals(new Rune(3)));
System.out.println(
  a.equals(new Rune(4)));
System.out.println(
  a.equals(new Rune(2)));

// test
Object a = new Rune(5);
Object b = new Rune(5);
System.out.println(a.equals(b));

// test
Rune a = new Rune(3);
System.out.println(a.equals("3"));
System.out.println(
  a.equals(null));

// test
int a = new Rune(8).hashCode();
int b = new Rune(8).hashCode();
System.out.println(a == b);
