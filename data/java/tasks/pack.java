// task: pack
// topic: lists

// solution
class Pack {
  ArrayList<String> all =
    new ArrayList<>();
  void join(String s) {
    if (!all.contains(s)) {
    // wrong: if (all.contains(s)) {
    // wrong: if (all.isEmpty()) {
      all.add(s);
      // wrong: all.set(0, s);
      // wrong: all.add(0, s);
    }
  }
  String newest() {
    int n = all.size();
    return all.get(n - 1);
    // wrong: return all.get(n);
    // wrong: return all.get(0);
    // wrong: return all.remove(n - 1);
  }
}

// test
Pack p = new Pack();
p.join("Fang");
System.out.println(p.newest());
System.out.println(p.newest());

// test
Pack p = new Pack();
p.join("Ash");
p.join("Bo");
System.out.println(p.newest());

// test
Pack p = new Pack();
p.join("Cy");
p.join("Dot");
p.join(new String("Cy"));
System.out.println(p.newest());

// test
Pack a = new Pack();
a.join("Ed");
new Pack().join("Flo");
System.out.println(a.newest());
