// topic: pets
// level: 1
// rule: pets-family
CuteCreature a =
  new EvolvableCuteCreature(
  "Ax", 9, 2, 5, false);
Object b = [[a|new Object()|a]];
System.out.println(
  a instanceof CuteCreature);
System.out.println(
  [[a == b|b instanceof CuteCreature|b instanceof Object]]);
