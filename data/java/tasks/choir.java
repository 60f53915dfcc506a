// task: choir
// topic: polymorphism

// given
class Singer {
  String sing() { return "la"; }
}
class Crow extends Singer {
  String sing() { return "caw"; }
}

// solution
class Frog extends Singer {
  String sing() { return "rib"; }
  // wrong: String Sing() { return "rib"; }
  // wrong: String sing = "rib";
}
class Choir {
  String song(Singer[] all) {
    String s = "";
    for (Singer x : all) {
    // wrong: for (Frog x : all) {
    // wrong: for (Object x : all) {
      s += x.sing();
      // wrong: s = x.sing();
      // wrong: s += ((Frog) x).sing();
      // wrong: s += new Singer().sing();
    }
    return s;
  }
}

// test
Singer s = new Frog();
System.out.println(s.sing());

// test
Singer[] all = { };
Choir c = new Choir();
System.out.println(
  c.song(all).length());

// test
Singer[] all = { new Crow(),
  new Frog(), new Singer() };
Choir c = new Choir();
System.out.println(c.song(all));
