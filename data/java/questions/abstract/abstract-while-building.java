// topic: abstract
// level: 3
abstract class Pet {
  Pet() {
    System.out.println(cry());
  }
  abstract String cry();
}
class Cat extends Pet {
  String s = "[[mew|purr]]";
  String cry() { return s; }
}
Pet a = new Cat();
System.out.println(a.cry());
