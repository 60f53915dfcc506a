// task: stable
// topic: casts

// given
class Horse { }
class Pegasus extends Horse {
  int span;
  Pegasus(int s) { span = s; }
}

// solution
class Stable {
  int span(Horse h) {
    if (h instanceof Pegasus) {
    // wrong: if (h instanceof Horse) {
    // wrong: if (h != null) {
    // wrong: if (h == Pegasus) {
      Pegasus p = (Pegasus) h;
      // wrong: Pegasus p = h;
      // wrong: Horse p = (Pegasus) h;
      // wrong: Pegasus p = new Pegasus(0);
      return p.span;
      // wrong: return h.span;
      // wrong: return Pegasus.span;
    }
    return 0;
  }
}

// test
Stable s = new Stable();
Horse h = new Pegasus(7);
System.out.println(s.span(h));

// test
Stable s = new Stable();
System.out.println(
  s.span(new Horse()));

// test
Stable s = new Stable();
System.out.println(s.span(null));
System.out.println(
  s.span(new Pegasus(2)));
