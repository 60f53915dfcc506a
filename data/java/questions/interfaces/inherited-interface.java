// topic: interfaces
// level: 2
interface Fly {}
class Bat implements Fly {}
class Pup extends Bat {}
Pup a = new Pup();
System.out.println(
  a instanceof [[Fly|Bat]]);
System.out.println(
  a instanceof [[Bat|Fly]]);
