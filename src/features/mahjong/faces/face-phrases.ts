// How faces are named to a reader. `Face.name` is what the exercise's `toString` returns.
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Face } from './faces.js';

export function suitOf({ name }: Face): string | undefined {
  return /^(\w+) \d$/.exec(name)?.[1]?.toLowerCase();
}

export function facePhrase(face: Face): Phrase {
  const suit = suitOf(face);
  if (suit) return phrase(`mahjong-ranked-${suit}`, { rank: Number(face.name.slice(-1)) });
  return phrase(`mahjong-named-${face.name.toLowerCase().replace(' ', '-')}`);
}
