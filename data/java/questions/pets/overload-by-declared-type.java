// topic: pets
// level: 3
// rule: pets-family
class Vet {
  String f(Object x) {
    return "A";
  }
  String f(CuteCreature x) {
    return "B";
  }
}
EvolvableCuteCreature a =
  new EvolvableCuteCreature(
  "Ax", 9, 2, 5, false);
Object b = a;
Vet v = new Vet();
System.out.println(
  [[v.f(a) + v.f(b)|v.f(b) + v.f(a)]]);
