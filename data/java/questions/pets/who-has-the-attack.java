// topic: pets
// level: 1
// ask: line
// rule: pets-family
EvolvableCuteCreature a =
  new EvolvableCuteCreature(
  "Ax", 9, 2, 5, false);
CuteCreature b = a;
[[a.elementalAttack(b)|b.elementalAttack(a)|a.elementalAttack(b)]];
[[b.elementalAttack(a)|a.attack(b)|b.attack(a)]];
