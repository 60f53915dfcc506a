// topic: tiles
// level: 3
// rule: tiles-match
class Gold extends CircleTile {
  Gold() { super(3); }
}
Tile a = new CircleTile(3);
Tile b = new Gold();
System.out.println(
  [[a.matches(b)|b.matches(a)|b.matches(new Gold())]]);
System.out.println(
  b instanceof CircleTile);
System.out.println(
  b instanceof [[RankTile|Tile|RankTile]]);
