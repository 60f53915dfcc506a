// The words that people use for tiles.
import { range } from 'es-toolkit/math';
import { FlowerTile, SeasonTile } from '../../../exercises/tiles/picture-tiles.js';
import { looseKey } from '../../../platform/text/names.js';
import { isSlipOf } from '../../../platform/text/slips.js';
import { vocabulary } from '../../../platform/text/typing.js';
import { FACES, type Face } from './faces.js';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Unicode's tiles, in its order from 🀀. */
const PICTURED = [
  ...['east', 'south', 'west', 'north', 'red', 'green', 'white'],
  ...['character', 'bamboo', 'circle'].flatMap((suit) => range(1, 10).map((n) => `${suit} ${n}`)),
  ...['plum', 'orchid', 'bamboo flower', 'chrysanthemum', 'spring', 'summer', 'fall', 'winter'],
];

/** Other words for those in the faces' own names. An empty one is a word to skip. */
export const SYNONYMS = new Map([
  ...NUMBERS.map((word, index) => [word, String(index + 1)] as const),
  ...[...'一二三四五六七八九'].map((word, index) => [word, String(index + 1)] as const),
  ...PICTURED.map((meaning, index) => [String.fromCodePoint(0x1f000 + index), meaning] as const),
  ...Object.entries({
    circle: ['dot', 'ball', 'coin', 'wheel', 'pin', ...'筒餅饼'],
    'bamboo suit': ['bam', 'stick', 'sou', 'bamboos', 'bambootile', ...'索條条'],
    character: ['char', 'crak', 'crack', 'wan', 'man', 'myriad', ...'萬万'],
    'bamboo 1': ['sparrow', 'bird'],
    'bamboo flower': ['竹'],
    '5': ['伍'],
    east: [...'東东'],
    south: ['南'],
    west: ['西'],
    north: ['北'],
    wind: [...'風风'],
    red: [...'中紅红'],
    green: [...'發发発'],
    white: ['白'],
    plum: ['梅'],
    orchid: [...'蘭兰'],
    chrysanthemum: ['mum', '菊'],
    spring: ['春'],
    summer: ['夏'],
    fall: ['autumn', '秋'],
    winter: ['冬'],
    '': ['of', 'the', 'tile', 'blossom', 'new', ...'板財财'],
  }).flatMap(([word, others]) => others.map((other) => [other, word] as const)),
]);

export function wordsOfFace({ name, tile }: Face): string[] {
  const words = name.toLowerCase().split(' ');
  if (tile instanceof FlowerTile) return [...words, 'flower'];
  if (tile instanceof SeasonTile) return [...words, 'season'];
  return /\d/.test(name) ? [...words, 'suit'] : words;
}

export const KNOWN_WORDS = [...new Set([...FACES.flatMap(wordsOfFace), ...SYNONYMS.keys()])];

const KNOWN_WORD = new RegExp(KNOWN_WORDS.toSorted((a, b) => b.length - a.length).join('|'), 'gu');

/** `westwind` is `west` and `wind`. Letters that are not all known words stay together. */
function separate(letters: string): string[] {
  const singular = letters.length > 3 ? letters.replace(/s$/, '') : letters;
  const parts = letters.match(KNOWN_WORD) ?? [];
  return [letters, singular].includes(parts.join('')) ? parts : [singular];
}

/** What was typed, in the words of the faces' own names. */
export function wordsOf(typed: string): string[] {
  const runs =
    vocabulary('tile')
      .toEnglish(typed)
      .match(/\p{L}+|[🀀-🀩]|(?<![\p{L}\d])-\d+|\d+/gu) ?? [];
  return runs
    .flatMap((run) => (/\d/.test(run) ? run : separate(run)))
    .flatMap((word) => (SYNONYMS.get(word) ?? word).split(' '))
    .filter(Boolean);
}

/** A name has at most two words that are long enough to slip in. */
const MOST_SLIPS = 2;

/** The words of each text that `typed` may be a slip of, in any language. None if it has no slip. */
export function readingsOf(typed: string): string[][] {
  const isKnown = (run: string): boolean =>
    wordsOf(run).every((word) => KNOWN_WORDS.includes(word) || /\d/.test(word));
  const runs = looseKey(typed).match(/\p{L}+|\P{L}+/gu) ?? [];
  const slips = runs.filter((run) => !isKnown(run));
  if (slips.length === 0 || slips.length > MOST_SLIPS) return [];
  const spellings = [
    ...KNOWN_WORDS.flatMap((word) => [word, `${word}s`]),
    ...vocabulary('tile').meanings.keys(),
  ];
  let readings = [''];
  for (const run of runs) {
    const meant = slips.includes(run) ? spellings.filter((word) => isSlipOf(run, word)) : [run];
    readings = readings.flatMap((start) => meant.map((word) => start + word));
  }
  // A word that adds nothing, such as `tile`, must not swallow one that was meant to say something.
  return readings.map(wordsOf).filter(({ length }) => length >= wordsOf(typed).length);
}
