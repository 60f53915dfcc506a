// topic: pets
// level: 1
// rule: pets-text
CuteCreature a = new CuteCreature(
  "Ax", 9, 2, 5, false);
CuteCreature b = new CuteCreature(
  "Bo", 9, 2, 5, false);
CuteCreature c = [[a|b|a]];
[[c|c|a]].takeDamage(1);
System.out.println(
  ("" + [[a|a|c]]).contains("9/9"));
System.out.println(
  ("" + b).contains("9/9"));
