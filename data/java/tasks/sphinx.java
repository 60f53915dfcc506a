// task: sphinx
// topic: strings

// solution
class Sphinx {
  private String key = "moon";
  boolean opens(String s) {
    s = s.trim();
    // wrong: s.trim();
    // wrong: s = "s".trim();
    s = s.toLowerCase();
    // fault: s.toLowerCase();
    // wrong: s = s.toUpperCase();
    return s.equals(key);
    // fault: return s == key;
    // wrong: return key.contains(s);
    // wrong: return s.contains(key);
  }
}

// test
Sphinx x = new Sphinx();
String s = new String("moon");
System.out.println(x.opens(s));
System.out.println(
  x.opens("sun"));

// test
Sphinx x = new Sphinx();
System.out.println(
  x.opens("MOON"));

// test
Sphinx x = new Sphinx();
System.out.println(
  x.opens(" moon "));

// test
Sphinx x = new Sphinx();
System.out.println(
  x.opens("moo"));
System.out.println(
  x.opens("moons"));
