// An override can delay super.
public class Troll
    extends MagicalCreature {
  private boolean hurt = false;

  public Troll(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
  }

  @Override public void die() {
    if (hurt) {
      System.out.println(
        "Troll nap now");
      super.die();
    } else {
      hurt = true;
      System.out.println(
        "That tickles");
    }
  }
}
