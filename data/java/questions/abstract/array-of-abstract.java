// topic: abstract
// level: 2
abstract class Pet { int hp = 5; }
class Cat extends Pet {}
Pet[] all = new Pet[2];
Cat c = new Cat();
all[0] = c;
all[1] = [[c|new Cat()]];
c.hp = 9;
System.out.println(all[0].hp);
System.out.println(all[1].hp);
