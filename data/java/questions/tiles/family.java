// topic: tiles
// level: 1
// rule: tiles-family
Tile a = new [[CircleTile(3)|Bamboo1Tile()|BambooTile(2)]];
System.out.println(
  a instanceof RankTile);
System.out.println(
  a instanceof Tile);
System.out.println(
  a instanceof [[PictureTile|PictureTile|CircleTile]]);
