// topic: abstract
// level: 1
// ask: output
abstract class Pet {
  void cry() {
    System.out.print("hm ");
  }
}
class Cat extends Pet {
  void cry() {
    System.out.print("mew ");
  }
}
Pet a = new Cat();
Pet b = new [[Pet|Cat]]();
a.cry();
b.cry();
