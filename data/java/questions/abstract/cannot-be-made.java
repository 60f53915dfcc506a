// topic: abstract
// level: 1
// ask: line
abstract class Pet {}
class Cat extends Pet {}
class Dog extends Pet {}
Pet a = new [[Pet|Cat|Cat]]();
Pet b = new [[Cat|Pet|Dog]]();
Pet c = new [[Dog|Dog|Cat]]();
