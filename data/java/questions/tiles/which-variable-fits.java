// topic: tiles
// level: 2
// ask: line
// rule: tiles-family
Tile a = new CircleTile(3);
RankTile b = new BambooTile(2);
[[RankTile c = a|Tile c = b|Tile c = b]];
[[Tile d = b|RankTile d = a|RankTile d = (RankTile) a]];
