// topic: tiles
// level: 3
// ask: output
// rule: tiles-family
PictureTile a =
  new FlowerTile("Plum");
Tile b = a;
[[FlowerTile|Tile]] c = [[a|b]];
System.out.println(c == a);
System.out.println(
  b instanceof Tile);
