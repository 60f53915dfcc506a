// topic: tiles
// level: 2
// rule: tiles-picture
Bamboo1Tile a = new Bamboo1Tile();
PictureTile b = (PictureTile) a;
System.out.println(
  [[b.toString()|b instanceof PictureTile]]);
System.out.println(
  [[b instanceof PictureTile|b.toString()]]);
