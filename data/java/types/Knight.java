// It inherits the shield of Elf.
public class Knight
    extends Elf {
  public Knight(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
  }

  @Override public void kill(
      MagicalCreature other) {
    if (other.getAge() < 18) {
      System.out.println(
        "Run home, child");
    } else {
      System.out.println(
        "For honour!");
      other.die();
    }
  }
}
