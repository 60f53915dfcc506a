// topic: abstract
// level: 2
abstract class Pet {
  int hp = 1;
  Pet(int n) { hp = n; }
}
class Cat extends Pet {
  Cat(int n) { super(n); }
}
Pet a = new Cat([[4|8]]);
Pet b = new Cat([[7|3]]);
System.out.println(a.hp);
System.out.println(b.hp);
