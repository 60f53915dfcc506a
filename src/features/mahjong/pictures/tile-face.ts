// A face is drawn to be read at a glance on a phone: a large digit, and one mark for its suit.
import { range } from 'es-toolkit/math';
import { FLOWERS } from '../../../exercises/tiles/picture-tiles.js';
import {
  fillCircle,
  fillIcon,
  fillPolygon,
  FONTS,
  type Context,
} from '../../../platform/pictures/art.js';
import { GLYPHS } from '../faces/signs.js';

/** A face is drawn in a square of this size, centred on the origin. */
export const FACE_SIZE = 56;

const INK = {
  circle: '#1348c4',
  bamboo: '#0b7030',
  character: '#c4161c',
  wind: '#16181d',
  flower: '#a81c8e',
  season: '#b85400',
};

const FLOWER_NAMES: readonly string[] = FLOWERS;

/** Writes text centred on a point, and squeezes it if it is wider than `maxWidth`. */
export function write(
  context: Context,
  text: string,
  color: string,
  size: number,
  x = 0,
  y = 0,
  maxWidth = FACE_SIZE,
): void {
  const isLatin = /^\w+$/.test(text);
  context.font = `${size}px "${isLatin ? FONTS.latin : FONTS.chinese}"`;
  context.fillStyle = color;
  context.textAlign = 'center';
  context.fillText(text, x, y + size * (isLatin ? 0.335 : 0.38), maxWidth);
}

export function fillRounded(
  context: Context,
  color: string,
  box: readonly [number, number, number, number],
  radius: number,
): void {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(...box, radius);
  context.fill();
}

/** The point this far from the middle of an emblem, at a share of a full turn from the top. */
function around(turn: number, distance: number): [number, number] {
  return [distance * Math.sin(2 * Math.PI * turn), -11 - distance * Math.cos(2 * Math.PI * turn)];
}

/** Every flower is a dark blossom on the bare tile, above its character. */
function paintFlower(context: Context, glyph: string): void {
  context.fillStyle = INK.flower;
  for (const petal of range(1, 6)) fillCircle(context, ...around(petal / 5, 11), 7.5);
  context.fillStyle = '#ffe766';
  fillCircle(context, ...around(0, 0), 5);
  write(context, glyph, INK.flower, 22, 0, 18);
}

/** Every season is a light sun on a dark block, above its character. */
function paintSeason(context: Context, glyph: string): void {
  fillRounded(context, INK.season, [-28, -28, 56, 56], 6);
  context.fillStyle = '#fff';
  fillPolygon(
    context,
    range(1, 17).map((point) => around(point / 16, point % 2 ? 9 : 16)),
  );
  write(context, glyph, '#fff', 21, 0, 16);
}

function paintDragon(context: Context, color: string, glyph: string): void {
  if (color === 'Red') return write(context, glyph, INK.character, 52);
  if (color === 'Green') return write(context, glyph, INK.bamboo, 50);
  context.strokeStyle = INK.circle;
  context.lineWidth = 6;
  context.strokeRect(-16, -21, 32, 42);
}

function paintBamboo(context: Context, rank: string): void {
  if (rank === '1') {
    write(context, rank, INK.bamboo, 40, -18);
    return fillIcon(context, 'tile:sparrow', 8, 0, 42);
  }
  write(context, rank, INK.bamboo, 54, -9);
  for (const y of [-23, -7, 9]) fillRounded(context, INK.bamboo, [12, y, 11, 14], 4);
}

function paintWind(context: Context, letter: string, glyph: string): void {
  if (!letter) return write(context, glyph, INK.wind, 50);
  write(context, letter, INK.wind, 'OW'.includes(letter) ? 38 : 46, -10);
  write(context, glyph, INK.wind, 20, 17, 5);
}

/** Paints the face with this name, such as `Circle 5` or `Plum`. */
export function paintFace(context: Context, name: string, letter = ''): void {
  const [first = '', second = ''] = name.split(' ');
  const glyph = GLYPHS[first] ?? '';
  if (FLOWER_NAMES.includes(name)) paintFlower(context, glyph);
  else if (second === '') paintSeason(context, glyph);
  else if (second === 'Dragon') paintDragon(context, first, glyph);
  else if (first === 'Bamboo') paintBamboo(context, second);
  else if (second === 'Wind') paintWind(context, letter, glyph);
  else if (first === 'Character') {
    write(context, second, INK.character, 52, -12);
    write(context, '萬', INK.character, 24, 15, 4);
  } else {
    context.fillStyle = INK.circle;
    fillCircle(context, 0, 0, 26);
    write(context, second, '#fff', 48);
  }
}
