// topic: tiles
// level: 2
// ask: output
// rule: tiles-family
Tile a = new [[BambooTile|CircleTile|CircleTile]](3);
CircleTile b = [[(CircleTile) a|a|(CircleTile) a]];
System.out.println(
  b instanceof RankTile);
System.out.println(
  b instanceof Tile);
