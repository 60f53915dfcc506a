import { range } from 'es-toolkit/math';
import { CharacterTile, SYMBOLS } from '../../../exercises/tiles/character-tile.js';
import {
  Bamboo1Tile,
  FLOWERS,
  FlowerTile,
  SEASONS,
  SeasonTile,
} from '../../../exercises/tiles/picture-tiles.js';
import { BambooTile, CircleTile } from '../../../exercises/tiles/rank-tiles.js';
import type { Tile } from '../../../exercises/tiles/tile.js';
import { WhiteDragonTile } from '../../../exercises/tiles/white-dragon-tile.js';
import { itemAt } from '../../../platform/lists.js';

const TILES: readonly Tile[] = [
  ...range(1, 10).map((rank) => new CircleTile(rank)),
  new Bamboo1Tile(),
  ...range(2, 10).map((rank) => new BambooTile(rank)),
  ...SYMBOLS.map((symbol) => new CharacterTile(symbol)),
  new WhiteDragonTile(),
  ...FLOWERS.map((name) => new FlowerTile(name)),
  ...SEASONS.map((name) => new SeasonTile(name)),
];

/** One of the 42 different tiles. */
export interface Face {
  /** Its place in `FACES`. Deals and stored boards depend on that order, so it never changes. */
  readonly id: number;
  readonly name: string;
  readonly tile: Tile;
  /** Faces share this number exactly when `Tile.matches` says that they match. */
  readonly kind: number;
}

export const FACES: readonly Face[] = TILES.map((tile, id) => ({
  id,
  name: tile.toString(),
  tile,
  kind: TILES.findIndex((other) => tile.matches(other)),
}));

export function faceWithId(id: number): Face {
  return itemAt(FACES, id);
}

/** The 144 tiles of a full set, as its 36 groups of four that match. */
export const FULL_SET: readonly (readonly Face[])[] = FACES.filter(
  ({ id, kind }) => id === kind,
).map((first) => {
  const alike = FACES.filter(({ kind }) => kind === first.kind);
  return alike.length === 4 ? alike : [first, first, first, first];
});
