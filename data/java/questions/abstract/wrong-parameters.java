// topic: abstract
// level: 3
// ask: line
abstract class Pet {
  abstract void eat(int n);
}
class Cat extends Pet {
  void eat([[|int n]]) {}
}
class Dog extends Pet {
  void eat([[int n|double n]]) {}
}
Pet a = new Cat();
Pet b = new Dog();
