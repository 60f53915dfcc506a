// topic: war
// level: 1
// rule: war-family
MagicalCreature a =
  new [[Goblin|Genie|Elf]]("Bo", "[[Goblin|Genie|Elf]]",
  "red", 9);
System.out.println(
  a instanceof [[Elf|Genie|Object]]);
System.out.println(
  a instanceof MagicalCreature);
System.out.println(
  a instanceof [[Object|Object|Goblin]]);
