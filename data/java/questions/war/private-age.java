// topic: war
// level: 1
// ask: line
// rule: war-age
Elf a = new Elf(
  "Bo", "Elf", "red", 5);
MagicalCreature b = a;
int x = [[a.age|a.getAge()|a.getAge()]];
int y = [[b.getAge()|b.age|b.getAge()]];
