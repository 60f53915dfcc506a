// task: parrot
// topic: strings

// solution
class Parrot {
  String shout(String s) {
    s = s.toUpperCase();
    // wrong: s.toUpperCase();
    // wrong: String t = s.toUpperCase();
    return s + "!";
  }
  String echo(String s) {
    int n = s.length();
    // wrong: int n = s.length;
    // wrong: int n = s.length() - 1;
    return s.substring(n - 2);
    // wrong: return s.substring(2);
    // wrong: return s.substring(n - 1);
    // wrong: return s.substring(0, 2);
  }
}

// test
Parrot p = new Parrot();
System.out.println(
  p.shout("Hello"));
System.out.println(
  p.shout("go on"));

// test
Parrot p = new Parrot();
System.out.println(
  p.echo("cracker"));

// test
Parrot p = new Parrot();
System.out.println(p.echo("hi"));
