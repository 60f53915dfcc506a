// Understands a tile's name as people type it.
import { CharacterTile, SYMBOLS } from '../../../exercises/tiles/character-tile.js';
import { nearest } from '../../../platform/text/lookup.js';
import { quoted } from '../../../platform/text/names.js';
import { list, phrase, type List } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { vocabulary } from '../../../platform/text/typing.js';
import { facePhrase } from './face-phrases.js';
import { KNOWN_WORDS, readingsOf, SYNONYMS, wordsOf, wordsOfFace } from './face-words.js';
import { FACES, type Face } from './faces.js';

function facesWith(words: readonly string[]): Face[] {
  return FACES.filter((face) => words.every((word) => wordsOfFace(face).includes(word)));
}

/** The one face that these words name, if there is one. `bamboo` alone is the flower. */
function faceNamed(words: readonly string[]): Face | undefined {
  const symbol = words
    .filter((word) => word !== 'character')
    .join(' ')
    .toUpperCase();
  if (/^\D$/.test(symbol) && SYMBOLS.includes(symbol)) {
    return FACES.find(({ tile }) => tile.matches(new CharacterTile(symbol)));
  }
  const fitting = facesWith(words);
  if (fitting.length === 1) return fitting[0];
  return fitting.find(({ name }) => name.toLowerCase() === words.join(' '));
}

/** The faces with a word that each of these begins, or begins a synonym of. */
function facesBegunBy(words: readonly string[], synonyms: Iterable<[string, string]>): Face[] {
  const others = [...synonyms];
  const leadsTo = (word: string, own: string): boolean =>
    own.startsWith(word) ||
    others.some(([other, meaning]) => meaning.split(' ')[0] === own && other.startsWith(word));
  return FACES.filter((face) =>
    words.every((word) =>
      [...wordsOfFace(face), face.name.toLowerCase()].some((own) => leadsTo(word, own)),
    ),
  );
}

/** The faces that this would name if each of its unknown words had one slip less. */
function facesSlippedFrom(typed: string): Face[] {
  return [...new Set(readingsOf(typed).flatMap((words) => faceNamed(words) ?? []))];
}

/** The faces that half-typed text could lead to, the one that it already names first. */
export function suggestFaces(typed: string): Face[] {
  const words = wordsOf(typed);
  // Other languages come second, so that a new one never makes an English start ambiguous.
  const english = facesBegunBy(words, SYNONYMS);
  const found = english.length > 0 ? english : facesBegunBy(words, vocabulary('tile').meanings);
  const named = faceNamed(words);
  if (named) return [named, ...found.filter((face) => face !== named)];
  return found.length > 0 ? found : facesSlippedFrom(typed);
}

/** The faces' names, as alternatives. */
export function anyOf(faces: readonly Face[]): List {
  return list(faces.map(facePhrase), 'or');
}

/**
 * Takes a name, the start of only one, or a slip that fits only one.
 * @throws Refusal that says what is wrong, and lists the near choices.
 */
export function parseFace(typed: string): Face {
  const words = wordsOf(typed);
  const face = faceNamed(words);
  if (face) return face;
  const [completion, another] = suggestFaces(typed);
  if (completion && !another) return completion;

  const fitting = [...(words.length > 0 ? facesWith(words) : []), ...facesSlippedFrom(typed)];
  if (fitting.length > 1) {
    throw new Refusal('mahjong-name-fits-several', { typed: quoted(typed), names: anyOf(fitting) });
  }
  const isNumber = (word: string): boolean => /\d/.test(word);
  const mended = words.flatMap((word) =>
    isNumber(word) ? word : wordsOf(nearest(word, KNOWN_WORDS) ?? ''),
  );
  const near = [mended, mended.filter((word) => !isNumber(word)), mended.slice(-1)]
    .map((each) => (each.length > 0 ? facesWith(each) : []))
    .find((faces) => faces.length > 0);
  const isOutOfRange = words.some((word) => isNumber(word) && !/^[1-9]$/.test(word));
  throw new Refusal('cause-then-advice', {
    cause: phrase(isOutOfRange ? 'mahjong-name-out-of-range' : 'mahjong-name-unknown', {
      typed: quoted(typed),
    }),
    advice: near ? phrase('did-you-mean', { guess: anyOf(near) }) : phrase('mahjong-name-examples'),
  });
}
