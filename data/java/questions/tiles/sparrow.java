// topic: tiles
// level: 1
// rule: tiles-picture
PictureTile a = new Bamboo1Tile();
String s = a.toString();
s.[[toUpperCase|toLowerCase]]();
System.out.println(s);
