// topic: abstract
// level: 3
// ask: line
abstract class Pet {
  abstract void cry();
}
[[abstract |]]class Cat extends Pet {}
class Lion extends Cat {
  void [[cry|cry]]() {}
}
Pet a = new Lion();
Cat b = new [[Cat|Lion]]();
