// topic: abstract
// level: 2
abstract class Pet {
  Pet() { System.out.print("[[A|p]]"); }
}
class Cat extends Pet {
  Cat() { System.out.print("[[B|c]]"); }
}
[[Pet|Cat]] a = new Cat();
[[System.out.print("!")|Pet b = new Cat()]];
