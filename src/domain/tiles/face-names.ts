// Understands a tile's name as people type it.
import { Refusal } from '../refusal.js';
import { listed, nameKey, nearest, quoted, withoutAccents } from '../text.js';
import { FACES, type Face } from './faces.js';
import { FlowerTile, SeasonTile } from './picture-tiles.js';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Other words for those in the faces' own names. An empty one is a word to skip. */
const SYNONYMS = new Map([
  ...NUMBERS.map((word, index) => [word, String(index + 1)] as const),
  ...Object.entries({
    circle: ['dot', 'ball', 'coin', 'wheel', 'pin'],
    bamboo: ['bam', 'stick', 'sou'],
    character: ['char', 'crak', 'crack', 'wan', 'man', 'myriad'],
    'bamboo 1': ['sparrow', 'bird'],
    fall: ['autumn'],
    chrysanthemum: ['mum'],
    '': ['of', 'the', 'tile', 'blossom'],
  }).flatMap(([word, others]) => others.map((other) => [other, word] as const)),
]);

function wordsOfFace({ name, tile }: Face): string[] {
  const family =
    tile instanceof FlowerTile ? ['flower'] : tile instanceof SeasonTile ? ['season'] : [];
  return [...name.toLowerCase().split(' '), ...family];
}

const KNOWN_WORDS = [...new Set([...FACES.flatMap(wordsOfFace), ...SYNONYMS.keys()])];

function wordsOf(typed: string): string[] {
  const words = withoutAccents(nameKey(typed)).match(/\p{L}+|(?<![\p{L}\d])-\d+|\d+/gu) ?? [];
  return words.flatMap((word) => {
    const singular = word.length > 3 ? word.replace(/s$/, '') : word;
    return (SYNONYMS.get(singular) ?? singular).split(' ').filter(Boolean);
  });
}

function facesWith(words: readonly string[]): Face[] {
  return FACES.filter((face) => words.every((word) => wordsOfFace(face).includes(word)));
}

/** The one face that these words name, if there is one. `bamboo` alone is the flower. */
function faceNamed(words: readonly string[]): Face | undefined {
  const fitting = facesWith(words);
  if (fitting.length === 1) return fitting[0];
  return fitting.find(({ name }) => name.toLowerCase() === words.join(' '));
}

/** The faces that half-typed text could lead to, the one that it already names first. */
export function suggestFaces(typed: string): Face[] {
  const words = wordsOf(typed);
  const leadsTo = (word: string, own: string): boolean =>
    own.startsWith(word) ||
    [...SYNONYMS].some(([other, meaning]) => meaning === own && other.startsWith(word));
  const found = FACES.filter((face) =>
    words.every((word) =>
      [...wordsOfFace(face), face.name.toLowerCase()].some((own) => leadsTo(word, own)),
    ),
  );
  const named = faceNamed(words);
  return named ? [named, ...found.filter((face) => face !== named)] : found;
}

/** @throws Refusal that says what is wrong, and lists the near choices. */
export function parseFace(typed: string): Face {
  const words = wordsOf(typed);
  const face = faceNamed(words);
  if (face) return face;

  const names = (faces: readonly Face[]): string =>
    listed(
      faces.map(({ name }) => name),
      'or',
    );
  const fitting = words.length > 0 ? facesWith(words) : [];
  if (fitting.length > 1) {
    throw new Refusal(`${quoted(typed)} fits more than one tile. Say which: ${names(fitting)}.`);
  }
  const isNumber = (word: string): boolean => /\d/.test(word);
  const mended = words.flatMap((word) =>
    isNumber(word) ? word : wordsOf(nearest(word, KNOWN_WORDS) ?? ''),
  );
  const near = [mended, mended.filter((word) => !isNumber(word)), mended.slice(-1)]
    .map((each) => (each.length > 0 ? facesWith(each) : []))
    .find((faces) => faces.length > 0);
  const isOutOfRange = words.some((word) => isNumber(word) && !/^[1-9]$/.test(word));
  const cause = `There is no tile ${quoted(typed)}${isOutOfRange ? ': suits run from 1 to 9' : ''}.`;
  const help = near
    ? `Did you mean ${names(near)}?`
    : 'Try a name such as Circle 3, West Wind, Red Dragon, Plum or Spring.';
  throw new Refusal(`${cause} ${help}`);
}
