// topic: interfaces
// level: 1
interface Fly {}
class Bat implements Fly {}
class Imp {}
Object a = new Bat();
Object b = new [[Imp|Bat]]();
System.out.println(
  a instanceof Fly);
System.out.println(
  b instanceof [[Fly|Object]]);
System.out.println(
  a instanceof [[Object|Imp]]);
