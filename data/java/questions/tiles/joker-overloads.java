// topic: tiles
// level: 3
// rule: tiles-match
class Joker extends CircleTile {
  Joker() { super(1); }
  public boolean matches(
      [[CircleTile|Tile]] t) {
    return true;
  }
}
Tile a = new Joker();
Tile b = new CircleTile(3);
System.out.println(a.matches(b));
System.out.println(
  a instanceof Tile);
