// Two overrides share a field.
public class Vampire
    extends MagicalCreature {
  private boolean fed = false;
  public Vampire(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
  }

  @Override public void kill(
      MagicalCreature other) {
    System.out.println(
      "Just one bite");
    other.die();
    if (!other.getAlive())
      fed = true;
  }

  @Override public void die() {
    if (fed) {
      fed = false;
      System.out.println(
        "Now I am a bat");
    } else {
      super.die();
    }
  }
}
