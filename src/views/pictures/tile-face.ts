// A face is drawn to be read at a glance on a phone: a large digit, and one mark for its suit.
import { fillCircle, fillIcon, FONTS, type Context } from './art.js';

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

const GLYPHS: Partial<Record<string, string>> = {
  North: '北',
  East: '東',
  West: '西',
  South: '南',
};
const FLOWERS: Partial<Record<string, string>> = {
  Chrysanthemum: '菊',
  Orchid: '蘭',
  Plum: '梅',
  Bamboo: '竹',
};
const SEASONS: Partial<Record<string, string>> = {
  Spring: '春',
  Summer: '夏',
  Fall: '秋',
  Winter: '冬',
};

/** Writes text centred on a point. */
export function write(
  context: Context,
  text: string,
  color: string,
  size: number,
  x = 0,
  y = 0,
): void {
  const isLatin = /^\w+$/.test(text);
  context.font = `${size}px "${isLatin ? FONTS.latin : FONTS.chinese}"`;
  context.fillStyle = color;
  context.textAlign = 'center';
  context.fillText(text, x, y + size * (isLatin ? 0.335 : 0.38));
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

function paintBlock(context: Context, glyph: string, color: string): void {
  fillRounded(context, color, [-25, -25, 50, 50], 7);
  write(context, glyph, '#fff', 38);
}

function paintDragon(context: Context, color: string): void {
  if (color === 'Red') return write(context, '中', INK.character, 52);
  if (color === 'Green') return write(context, '發', INK.bamboo, 50);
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

/** Paints the face with this name, such as `Circle 5` or `Plum`. */
export function paintFace(context: Context, name: string): void {
  const [first = '', second = ''] = name.split(' ');
  const [flower, season] = [FLOWERS[name], SEASONS[name]];
  if (flower) paintBlock(context, flower, INK.flower);
  else if (season) paintBlock(context, season, INK.season);
  else if (second === 'Dragon') paintDragon(context, first);
  else if (first === 'Bamboo') paintBamboo(context, second);
  else if (second === 'Wind') {
    write(context, first.charAt(0), INK.wind, first === 'West' ? 38 : 46, -10);
    write(context, GLYPHS[first] ?? '', INK.wind, 20, 17, 5);
  } else if (first === 'Character') {
    write(context, second, INK.character, 52, -12);
    write(context, '萬', INK.character, 24, 15, 4);
  } else {
    context.fillStyle = INK.circle;
    fillCircle(context, 0, 0, 26);
    write(context, second, '#fff', 48);
  }
}
