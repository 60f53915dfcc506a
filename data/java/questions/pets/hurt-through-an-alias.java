// topic: pets
// level: 1
// rule: pets-text
var a = new CuteCreature(
  "Ax", 9, 2, 5, false);
var b = new CuteCreature(
  "Bo", 9, 2, 5, false);
var c = [[a|b|a]];
[[c|c|a]].takeDamage(1);
System.out.println(
  ("" + [[a|a|c]]).contains("9/9"));
System.out.println(
  ("" + b).contains("9/9"));
