// topic: abstract
// level: 2
abstract class Pet {
  abstract String a();
  String b() { return "B"; }
  String go() {
    return [[a() + b()|b() + a()]];
  }
}
class Cat extends Pet {
  String a() { return "x"; }
  String b() { return "y"; }
}
Pet c = new Cat();
System.out.println(c.go());
System.out.println(
  c instanceof Pet);
