// task: wisp
// topic: objects

// solution
class Wisp {
  private String name;
  private int glow;
  Wisp(String name, int glow) {
    this.name = name;
    // wrong: name = name;
    // wrong: name = this.name;
    // wrong: this.name = "name";
    this.glow = glow;
    // wrong: glow = this.glow;
    // wrong: this.glow = 0;
  }
  String show() {
    return name + " " + glow;
    // wrong: return name + glow;
    // wrong: return "name glow";
    // wrong: name + " " + glow;
  }
}

// test
Wisp w = new Wisp("Flick", 3);
System.out.println(w.show());

// test
Wisp a = new Wisp("Ash", 0);
Wisp b = new Wisp("Bo", 12);
System.out.println(a.show());
System.out.println(b.show());
