// topic: abstract
// level: 2
// ask: output
abstract class Pet {
  Pet() { System.out.print("A"); }
}
class Cat extends Pet {
  Cat() { System.out.print("B"); }
}
new [[Cat|Pet|Cat]]();
new [[Pet|Cat|Cat]]();
