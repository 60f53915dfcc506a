// topic: tiles
// level: 2
// rule: tiles-picture
var a = new Bamboo1Tile();
PictureTile b = (PictureTile) a;
System.out.println(b.toString());
System.out.println(
  [[b instanceof PictureTile|a == b]]);
