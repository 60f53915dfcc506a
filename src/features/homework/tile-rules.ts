// Each step first runs on our own classes, and what happened becomes its expected value.
import { CharacterTile, SYMBOLS } from '../../exercises/tiles/character-tile.js';
import {
  Bamboo1Tile,
  FLOWERS,
  FlowerTile,
  PictureTile,
  SEASONS,
  SeasonTile,
} from '../../exercises/tiles/picture-tiles.js';
import { BambooTile, CircleTile, RankTile } from '../../exercises/tiles/rank-tiles.js';
import type { Tile } from '../../exercises/tiles/tile.js';
import { WhiteDragonTile } from '../../exercises/tiles/white-dragon-tile.js';
import { call, inherits, type Argument, type Java, type Rule } from './rule.js';

/** The same tile, as our class and as the step that makes the student's. */
interface Face extends Java {
  readonly tile: Tile;
}

function face(tile: Tile, ...args: Argument[]): Face {
  return { ...call('a', tile.constructor.name, ...args), tile };
}

const circle = (rank: number): Face => face(new CircleTile(rank), rank);
const bamboo = (rank: number): Face => face(new BambooTile(rank), rank);
const flower = (name: string): Face => face(new FlowerTile(name), name);
const season = (name: string): Face => face(new SeasonTile(name), name);
const character = (symbol: string): Face =>
  face(new CharacterTile(symbol), { source: `'${symbol}'` });

const WHITE_DRAGON = face(new WhiteDragonTile());
const BAMBOO_1 = face(new Bamboo1Tile());
const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function matches(first: Face, second: Face): Java {
  return call('matches', first, second, first.tile.matches(second.tile));
}

function everyPair(faces: readonly Face[]): Java[] {
  return faces.flatMap((first) => faces.map((second) => matches(first, second)));
}

function bothWays(one: Face, others: readonly Face[]): Java[] {
  return others.flatMap((other) => [matches(one, other), matches(other, one)]);
}

function named(faces: readonly Face[]): Java[] {
  return faces.map((each) => call('isNamed', each, each.tile.toString()));
}

function matchingRules(): Rule[] {
  const kinds = [circle(3), character('3'), character('C'), WHITE_DRAGON, BAMBOO_1];
  const strangers = [...kinds, season('Spring')].flatMap((first, _, all) =>
    all
      .filter(({ tile }) => tile.constructor !== first.tile.constructor)
      .map((second) => matches(first, second)),
  );
  return [
    {
      title: 'Two circles match only if their ranks are equal',
      place: 'RankTile.matches, and whether it overrides the matches of Tile',
      catches: ['declared-type'],
      steps: everyPair([1, 3, 9].map(circle)),
    },
    {
      title: 'Two bamboos match only if their ranks are equal',
      place: 'RankTile.matches, and whether it overrides the matches of Tile',
      steps: everyPair([2, 3, 9].map(bamboo)),
    },
    {
      title: 'A circle never matches a bamboo',
      place: 'the class test in Tile.matches and RankTile.matches',
      catches: ['instanceof-class-test', 'override-runs-parent'],
      steps: bothWays(circle(3), [bamboo(3), bamboo(4)]),
    },
    {
      title: 'Two character tiles match only if their symbols are equal',
      place: 'CharacterTile.matches, and whether it overrides the matches of Tile',
      steps: everyPair(['3', '4', 'W', 'C', 'F'].map(character)),
    },
    {
      title: 'Any flower matches any flower, and any season matches any season',
      place: 'which matches a FlowerTile and a SeasonTile use',
      catches: ['pictures-compare-names'],
      steps: [...everyPair(FLOWERS.map(flower)), ...everyPair(SEASONS.map(season))],
    },
    {
      title: 'A flower never matches a season',
      place: 'the class test in Tile.matches, and any matches in PictureTile',
      steps: bothWays(flower('Plum'), [season('Spring')]),
    },
    {
      title: 'White Dragon and Bamboo 1 each match their own kind',
      place: 'which matches a WhiteDragonTile and a Bamboo1Tile use',
      steps: everyPair([WHITE_DRAGON, BAMBOO_1]),
    },
    {
      title: 'The flower Bamboo, Bamboo 1 and the other bamboos are three kinds',
      place: 'what matches compares for these tiles',
      catches: ['flower-matches-suit'],
      steps: [
        ...bothWays(flower('Bamboo'), [bamboo(2), BAMBOO_1]),
        ...bothWays(BAMBOO_1, [bamboo(2), circle(1)]),
      ],
    },
    {
      title: 'Tiles of different classes never match',
      place: 'the matches of the first tile, and the order of its tests',
      catches: ['cast-before-test'],
      steps: strangers,
    },
  ];
}

export function tileRules(): Rule[] {
  return [
    {
      title: 'CircleTile and BambooTile extend RankTile, which extends Tile',
      place: 'the first line of that class',
      steps: [RankTile, CircleTile, BambooTile].map(inherits),
    },
    {
      title: 'CharacterTile and WhiteDragonTile extend Tile',
      place: 'the first line of that class',
      steps: [CharacterTile, WhiteDragonTile].map(inherits),
    },
    {
      title: 'FlowerTile, SeasonTile and Bamboo1Tile extend PictureTile, which extends Tile',
      place: 'the first line of that class',
      catches: ['bamboo1-is-bamboo'],
      steps: [PictureTile, FlowerTile, SeasonTile, Bamboo1Tile].map(inherits),
    },
    ...matchingRules(),
    {
      title: 'toString() names a circle and a bamboo',
      place: 'CircleTile.toString and BambooTile.toString',
      steps: named([...RANKS.map(circle), ...RANKS.slice(1).map(bamboo)]),
    },
    {
      title: 'toString() names each character, wind and dragon',
      place: 'CharacterTile.toString and WhiteDragonTile.toString',
      steps: named([...SYMBOLS.map(character), WHITE_DRAGON]),
    },
    {
      title: 'toString() names each flower and season',
      place: 'PictureTile.toString, and any toString that overrides it',
      catches: ['tostring-not-extended'],
      steps: named([...FLOWERS.map(flower), ...SEASONS.map(season)]),
    },
    { title: 'toString() names Bamboo 1', place: 'Bamboo1Tile', steps: named([BAMBOO_1]) },
  ];
}
