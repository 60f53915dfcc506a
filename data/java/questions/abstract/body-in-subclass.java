// topic: abstract
// level: 1
abstract class Pet {
  abstract void cry();
  void eat() {
    System.out.print("A");
  }
}
class Cat extends Pet {
  void cry() {
    System.out.print("B");
  }
  void eat() {
    System.out.print("C");
  }
}
Pet a = new Cat();
a.[[cry|eat]]();
a.[[eat|cry]]();
