// topic: interfaces
// level: 3
// ask: line
interface Fly {}
interface Dive extends Fly {}
class Owl implements Dive {}
Fly a = new Owl();
Dive b = new Owl();
[[Fly c = b|Dive c = a]];
[[Dive d = a|Fly d = b]];
