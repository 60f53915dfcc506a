// topic: abstract
// level: 1
abstract class Pet {
  abstract String cry();
  String eat() { return "nom"; }
}
class Cat extends Pet {
  String cry() { return "mew"; }
  String eat() { return "lap"; }
}
Pet a = new Cat();
System.out.println(a.[[cry|eat]]());
System.out.println(
  [[a.eat()|a instanceof Pet]]);
