// An override can do another job.
public class Ghost
    extends MagicalCreature {
  private boolean hidden = true;

  public Ghost(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
  }

  @Override public void kill(
      MagicalCreature other) {
    hidden = true;
    System.out.println(
      "Boo! Now I fade");
  }

  @Override public void die() {
    if (hidden) {
      hidden = false;
      System.out.println(
        "Oh, you found me");
    } else {
      super.die();
    }
  }
}
