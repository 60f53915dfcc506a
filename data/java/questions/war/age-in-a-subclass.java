// topic: war
// level: 2
// ask: output
// rule: war-age
class Golem
    extends MagicalCreature {
  Golem() {
    super(
      "Bo", "Golem", "red", 9);
  }
  int years() { return [[age|getAge()]]; }
}
Golem a = new Golem();
Golem b = new Golem();
b.setAge(4);
System.out.println(a.years());
System.out.println(
  b instanceof MagicalCreature);
