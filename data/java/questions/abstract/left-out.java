// topic: abstract
// level: 1
// ask: line
abstract class Pet {
  abstract void cry();
}
class Cat extends Pet {
  void [[cry|eat]]() {}
}
class Dog extends Pet {
  void [[eat|cry]]() {}
}
Pet a = new Cat();
Pet b = new Dog();
