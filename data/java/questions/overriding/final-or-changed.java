// topic: overriding
// level: 3
// ask: line
class Imp {
  [[final |]]int a() { return 1; }
  Imp b() { return this; }
}
class Ogre extends Imp {
  int a() { return 2; }
  [[Ogre|Object]] b() { return this; }
}
Imp x = new Ogre();
