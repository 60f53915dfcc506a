// topic: interfaces
// level: 2
interface Fly {}
interface Bite {}
class Bat implements Fly, Bite {
  int hp = 5;
}
Bat a = new Bat();
Fly f = a;
a.hp = [[9|2]];
System.out.println(((Bat) f).hp);
System.out.println(
  f instanceof [[Bite|Fly]]);
