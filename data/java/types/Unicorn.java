// super is the nearest parent.
public class Unicorn
    extends Genie {
  public Unicorn(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
  }

  @Override public void kill(
      MagicalCreature other) {
    if (other instanceof Elf) {
      System.out.println(
        "Elves are friends");
    } else {
      if (getWand())
        System.out.println(
          "My horn glows");
      super.kill(other);
    }
  }

  @Override
  public String toString() {
    return super.toString()
      + " I sparkle";
  }
}
