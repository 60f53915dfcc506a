// topic: pets
// level: 2
// ask: output
// rule: pets-family
CuteCreature a =
  new [[|Evolvable|Evolvable]]CuteCreature(
  "Ax", 9, 2, 5, false);
EvolvableCuteCreature b =
  [[(EvolvableCuteCreature) a|a|(EvolvableCuteCreature) a]];
System.out.println(a == b);
System.out.println(
  b instanceof CuteCreature);
