// topic: war
// level: 1
// rule: war-age
Elf a = new Elf(
  "Bo", "Elf", "red", 5);
Elf b = new Elf(
  "Al", "Elf", "red", 7);
MagicalCreature c = [[a|b|a]];
[[c|c|a]].setAge(9);
System.out.println([[a|a|c]].getAge());
System.out.println(b.getAge());
