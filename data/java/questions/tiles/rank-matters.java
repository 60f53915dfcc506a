// topic: tiles
// level: 1
// rule: tiles-match
Tile a = new CircleTile(3);
Tile b = new CircleTile([[4|5|7]]);
Tile c = new [[CircleTile(3)|CircleTile(3)|BambooTile(3)]];
System.out.println(a.matches([[b|c|c]]));
System.out.println([[a == c|b.matches(a)|a.matches(b)]]);
System.out.println(
  [[a.matches(c)|a == c|a instanceof Tile]]);
