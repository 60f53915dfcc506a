import {
  Bamboo1Tile,
  BambooTile,
  CharacterTile,
  CircleTile,
  FlowerTile,
  SeasonTile,
  WhiteDragonTile,
  type Tile,
} from '../index.js';

type Check = readonly [first: Tile, second: Tile, shouldMatch: boolean];

const CHECKS: Record<string, readonly Check[]> = {
  'Circle Tile': [
    [new CircleTile(3), new CircleTile(3), true],
    [new CircleTile(3), new CircleTile(4), false],
  ],
  'Bamboo Tile': [
    [new BambooTile(3), new BambooTile(3), true],
    [new BambooTile(3), new BambooTile(4), false],
  ],
  'Circle/Bamboo Tile': [[new CircleTile(3), new BambooTile(3), false]],
  'Character Tile': [
    [new CharacterTile('3'), new CharacterTile('3'), true],
    [new CharacterTile('3'), new CharacterTile('W'), false],
  ],
  'Picture Tile': [
    [new SeasonTile('Spring'), new SeasonTile('Summer'), true],
    [new FlowerTile('Plum'), new FlowerTile('Orchid'), true],
    [new SeasonTile('Spring'), new FlowerTile('Plum'), false],
  ],
  'Special Case Tiles': [
    [new WhiteDragonTile(), new WhiteDragonTile(), true],
    [new Bamboo1Tile(), new Bamboo1Tile(), true],
    [new WhiteDragonTile(), new Bamboo1Tile(), false],
  ],
};

const NAMES: Record<string, Tile> = {
  'Circle 3': new CircleTile(3),
  'Bamboo 3': new BambooTile(3),
  'Character 3': new CharacterTile('3'),
  'West Wind': new CharacterTile('W'),
  Spring: new SeasonTile('Spring'),
  'White Dragon': new WhiteDragonTile(),
  'Bamboo 1': new Bamboo1Tile(),
};

const NAME_COLUMNS = 20;

/** The exercise's test program. */
export function tileTest(print: (line: string) => void): void {
  for (const [subject, checks] of Object.entries(CHECKS)) {
    const passes = checks.every(([first, second, expected]) => first.matches(second) === expected);
    print(`${subject} matches: ${passes ? 'PASS' : 'FAIL'}`);
  }
  print('');
  for (const [expected, tile] of Object.entries(NAMES)) {
    print(`Should print ${expected}${tile.toString().padStart(NAME_COLUMNS)}`);
  }
}
