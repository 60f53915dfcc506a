// An override can undo super.
public class Phoenix
    extends MagicalCreature {
  private boolean reborn = false;

  public Phoenix(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
  }

  @Override public void kill(
      MagicalCreature other) {
    if (reborn) other.die();
    else super.kill(other);
  }

  @Override public void die() {
    super.die();
    if (!reborn) {
      reborn = true;
      setAlive(true);
      System.out.println(
        "I rise in flames");
    }
  }
}
