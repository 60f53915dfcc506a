// A constructor adds to super().
public class Hydra
    extends MagicalCreature {
  private int heads;

  public Hydra(String name,
      String type, String color,
      int age) {
    super(name, type, color, age);
    heads = age < 500 ? 2 : 3;
  }

  @Override public void kill(
      MagicalCreature other) {
    int bites = heads;
    while (bites-- > 0) {
      System.out.print("Snap! ");
      if (other.getAlive())
        other.die();
    }
  }

  @Override public void die() {
    System.out.println(
      "Heads left: " + --heads);
    if (heads == 0) super.die();
  }
}
