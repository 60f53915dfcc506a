// topic: war
// level: 2
// ask: output
// rule: war-family
MagicalCreature a =
  new [[Goblin|Elf|Genie]]("Bo", "[[Goblin|Elf|Genie]]",
  "red", 9);
[[Elf|Elf|Genie]] b = [[(Elf) a|a|(Genie) a]];
System.out.println(
  b instanceof MagicalCreature);
System.out.println(a == b);
