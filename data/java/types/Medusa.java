// instanceof sees subclasses too.
public class Medusa
    extends MagicalCreature {
  public Medusa(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
  }

  @Override public void kill(
      MagicalCreature other) {
    // A Knight is an Elf.
    if (other instanceof Elf) {
      System.out.println(
        "Not the mirror!");
    } else {
      System.out.println(
        "Look at me");
      other.die();
    }
  }
}
