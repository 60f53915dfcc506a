// The signs that a face has both in the picture and on its button.
import { FlowerTile, SeasonTile } from '../../../exercises/tiles/picture-tiles.js';
import type { Writer } from '../../../platform/text/words.js';
import { suitOf } from './face-phrases.js';
import type { Face } from './faces.js';

/** The character that a real tile carries, by the first word of its name. */
export const GLYPHS: Partial<Record<string, string>> = {
  North: '北',
  East: '東',
  West: '西',
  South: '南',
  Red: '中',
  Green: '發',
  Chrysanthemum: '菊',
  Orchid: '蘭',
  Plum: '梅',
  Bamboo: '竹',
  Spring: '春',
  Summer: '夏',
  Fall: '秋',
  Winter: '冬',
};

const SUIT_SIGNS: Partial<Record<string, string>> = { circle: '🔵', bamboo: '🎋', character: '萬' };

/** A wind's letter on the reader's compass. The font has only A to Z, so other scripts get none. */
export function windLetter(t: Writer, { name }: Face): string {
  const [direction = '', kind] = name.toLowerCase().split(' ');
  const letter = kind === 'wind' ? t(`mahjong-compass-${direction}`) : '';
  return /^[A-Z]$/.test(letter) ? letter : '';
}

/** Such as `5🔵` or `N北`. Faces match exactly when their signs are the same. */
export function signOf(t: Writer, face: Face): string {
  if (face.tile instanceof FlowerTile) return '🌸';
  if (face.tile instanceof SeasonTile) return '☀️';
  const [first = '', rank = ''] = face.name.split(' ');
  const suit = SUIT_SIGNS[suitOf(face) ?? ''];
  return suit ? rank + suit : windLetter(t, face) + (GLYPHS[first] ?? '⬜');
}
