import { describe, expect, it } from 'vitest';
import { parseFace, suggestFaces } from '../../../src/features/mahjong/faces/face-names.js';
import { facePhrase } from '../../../src/features/mahjong/faces/face-phrases.js';
import { FACES, FULL_SET } from '../../../src/features/mahjong/faces/faces.js';
import { lineageOf } from '../../../src/features/mahjong/faces/lineage.js';
import { signOf } from '../../../src/features/mahjong/faces/signs.js';
import { labelOf } from '../../../src/features/mahjong/rules/board.js';
import { parsePair } from '../../../src/features/mahjong/rules/pair-names.js';
import {
  BambooTile,
  CharacterTile,
  CircleTile,
  FlowerTile,
  SeasonTile,
} from '../../../src/index.js';
import { inEveryLanguage, Words } from '../../../src/platform/text/words.js';
import { loadLayouts, layoutPhrase } from '../../../src/features/mahjong/layouts.js';
import { openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { runProgram } from '../../support/program.js';
import { namesMatch } from './naive.js';

it('matches all 42×42 pairs as the rules say', () => {
  expect(new Set(FACES.map(({ name }) => name)).size).toBe(42);
  for (const a of FACES) {
    for (const b of FACES) {
      expect(a.tile.matches(b.tile), `${a.name}, ${b.name}`).toBe(namesMatch(a.name, b.name));
    }
    expect(a.tile.matches(null)).toBe(false);
  }
  expect(FULL_SET.flat()).toHaveLength(144);
});

it('does not take a subclass for its parent', () => {
  class FancyCircle extends CircleTile {}
  expect(new CircleTile(3).matches(new FancyCircle(3))).toBe(false);
});

it('has the hierarchy of the exercise', () => {
  expect(new Set(FACES.map(({ tile }) => lineageOf(tile).join('>')))).toEqual(
    new Set([
      'Tile>RankTile>CircleTile',
      'Tile>RankTile>BambooTile',
      'Tile>CharacterTile',
      'Tile>WhiteDragonTile',
      'Tile>PictureTile>FlowerTile',
      'Tile>PictureTile>SeasonTile',
      'Tile>PictureTile>Bamboo1Tile',
    ]),
  );
});

it.each([
  [CircleTile, 0],
  [CircleTile, 10],
  [CircleTile, 1.5],
  [BambooTile, 1],
  [CharacterTile, '0'],
  [CharacterTile, 'P'],
  [FlowerTile, 'Spring'],
  [SeasonTile, 'Autumn'],
])('refuses an argument out of range (%#)', (Class, argument) => {
  expect(() => new Class(argument)).toThrow(RangeError);
});

it("prints the exercise's test program", () => {
  expect(runProgram(['tiles']).stdout).toBe(`Circle Tile matches: PASS
Bamboo Tile matches: PASS
Circle/Bamboo Tile matches: PASS
Character Tile matches: PASS
Picture Tile matches: PASS
Special Case Tiles matches: PASS

Should print Circle 3            Circle 3
Should print Bamboo 3            Bamboo 3
Should print Character 3         Character 3
Should print West Wind           West Wind
Should print Spring              Spring
Should print White Dragon        White Dragon
Should print Bamboo 1            Bamboo 1
`);
});

describe('names', () => {
  it('are all understood and suggested as they are written, in every language', () => {
    for (const face of FACES) {
      for (const name of [face.name, ...inEveryLanguage().map((t) => t.show(facePhrase(face)))]) {
        expect([parseFace(name), suggestFaces(name)[0]], name).toEqual([face, face]);
      }
    }
  });

  it('of tiles and layouts have no English in Chinese', () => {
    const t = new Words().in('zh-CN').plain;
    const names = [
      ...FACES.map(facePhrase),
      ...loadLayouts().map(({ name }) => layoutPhrase(name)),
    ];
    const signs = FACES.map((face) => signOf(t, face));
    expect([...names.map(t.show), ...signs].join()).not.toMatch(/[a-z]/i);
    expect(t.show(layoutPhrase('spiral'))).toBe('Spiral');
  });

  it('on buttons are the same exactly when the tiles match', () => {
    for (const t of inEveryLanguage()) {
      const signs = FACES.map((face) => signOf(t, face));
      expect(signs.map((sign) => signs.indexOf(sign))).toEqual(FACES.map(({ kind }) => kind));
    }
    const inGerman = (name) => signOf(new Words().in('de').plain, parseFace(name));
    expect(['Bamboo', 'Bamboo 3', 'East'].map(inGerman)).toEqual(['🌸', '3🎋', 'O東']);
  });

  it.each(
    Object.entries({
      'Circle 3': [
        'circle 3',
        '3 circles',
        '3 dots',
        'three of circles',
        'CIRCLE3',
        'circle-3',
        'CircleTile 3',
        'new CircleTile(3)',
        '三筒',
        '🀛',
        'circ ３',
        'cirlce 3',
        'cirle3',
        'trhee cirlces',
        'Kries 3',
      ],
      'West Wind': ['west', 'W', 'westwind', '西', "CharacterTile('W')"],
      'North Wind': ['N'],
      'East Wind': ['e', '東風'],
      'South Wind': ['S'],
      'Green Dragon': ['F', '發'],
      'White Dragon': ['WhiteDragonTile', '白'],
      'Bamboo 3': ['3 sticks', 'BambooTile 3', 'threebamboos'],
      Chrysanthemum: ['chrys'],
      Fall: ['autumn'],
      'Bamboo 1': ['sparrow', '1 bamboo', 'Bamboo1Tile', '1 stick'],
      Bamboo: ['bamboo', 'bamboo flower'],
      'Red Dragon': ['red', 'C', '中', '🀄\ufe0f', 'reddragons'],
    }),
  )('%s can be typed %j', (name, spellings) => {
    expect(spellings.map((typed) => parseFace(typed).name)).toEqual(spellings.map(() => name));
  });

  it.each([
    ['circle 10', /numbers on tiles go from 1 to 9. Did you mean Circle 1, .* or Circle 9\?/],
    ['circle 11', /numbers on tiles go from 1 to 9/],
    ['12 sticks', /numbers on tiles go from 1 to 9/],
    ['dragon', /more than one tile. Say which: Red Dragon, Green Dragon, or White Dragon/],
    ['sticks', /Say which: Bamboo 1, .* or Bamboo 9\./],
    ['bamboos', /Say which: Bamboo 1, .* or Bamboo 9\./],
    ['chrisanthimum', /Did you mean Chrysanthemum\?/],
    ['wast wind', /Say which: (East Wind or West|West Wind or East) Wind/],
    ['circle fine', /Say which: Circle 5 or Circle 9/],
    ['cirlce 10', /numbers on tiles go from 1 to 9/],
    ['tild 3 circles', /There is no tile/],
    ['?!', /Try a name such as/],
  ])('%s is refused with the near choices', (typed, reason) => {
    expect(() => parseFace(typed)).toThrow(reason);
  });
});

it('reads a letter as a label where the board has it, and as a symbol where not', () => {
  const faces = ['Plum', 'Orchid', 'Spring', 'Red Dragon', 'West Wind'].map(parseFace);
  const tiles = faces.map((face, id) => ({ id, face, state: 'free', layer: 0 }));
  const dealt = tiles.map(({ id, face }) => ({ id, face: face.id }));
  expect(labelOf(2)).toBe('C');
  expect(parsePair({ tiles, free: tiles }, dealt, ['ｃ', 'w'])).toEqual([2, 4]);
});

it('answers /tile with a picture, the rule and the class', async () => {
  const { ada } = await openClass();
  const match = async (first, second) => {
    const reply = await ada.run(`/tile match first:${first} second:${second}`);
    expect(reply.file.length).toBeGreaterThan(1000);
    return [reply.title, /Decided by (\w+)/.exec(reply.text)[1]];
  };
  expect(await match('3 dots', 'circle 3')).toEqual(['Match', 'RankTile']);
  expect(await match('3 dots', 'circle 4')).toEqual(['No match', 'RankTile']);
  expect(await match('west', 'east')).toEqual(['No match', 'CharacterTile']);
  expect(await match('plum', 'bamboo')).toEqual(['Match', 'Tile']);
  expect(await match('3 dots', '3 bamboo')).toEqual(['No match', 'Tile']);
  expect((await ada.run('/tile show tile:autumn')).text).toMatch(
    /Tile → PictureTile → SeasonTile\nIt matches any of Spring, Summer, Fall, or Winter/,
  );
  expectRefusal(await ada.run('/tile show tile:dragon'), 'Say which');
  expect(await ada.suggestions('/tile show tile:')).toHaveLength(25);
  expect((await ada.suggestions('/tile show tile:spar')).map(({ name }) => name)).toContain(
    'Bamboo 1',
  );
});

it('compares any two tiles by taps alone, and posts only when asked', async () => {
  const { ada } = await openClass();
  const picker = await ada.press(
    await ada.run('/tile match first:red second:red'),
    'Compare tiles',
  );
  expect(picker.selects.flatMap(({ options }) => options)).toHaveLength(FACES.length);
  const result = await ada.choose(await ada.choose(picker, 'Bamboo Flower'), 'Bamboo 3');
  expect([result.title, result.isPrivate]).toEqual(['No match', true]);
  const posted = await ada.press(result, 'Post in the channel');
  expect(posted.isPrivate).toBe(false);
  expect(posted.text).toMatch(/Bamboo Flower and Bamboo 3[^]*Tile\.matches\(BambooTile\)/);
});
