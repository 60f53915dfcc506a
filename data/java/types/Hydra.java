// A constructor adds to its parent's.
public class Hydra extends MagicalCreature {
  private int heads;

  public Hydra(String name, String type,
      String color, int age) {
    super(name, type, color, age);
    heads = age < 500 ? 2 : 3;
  }

  @Override
  public void kill(MagicalCreature other) {
    for (int i = 0; i < heads; i++) {
      System.out.print("Snap! ");
      if (other.getAlive()) other.die();
    }
  }

  @Override
  public void die() {
    heads--;
    System.out.println("Heads left: " + heads);
    if (heads == 0) super.die();
  }
}
