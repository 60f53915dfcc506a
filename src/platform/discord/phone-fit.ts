// Names and speeches vary too much for a fixed number of lines, so a view asks what fits a phone.
import type { APIEmbed } from 'discord-api-types/v10';
import { memoize } from 'es-toolkit/function';
import { range, sumBy } from 'es-toolkit/math';
import { LRUCache } from 'lru-cache';
import type { Message, Row } from './reply.js';

/** All in pixels, on a screen that is 390 wide. It shows 570, and an estimate can be a little low. */
const SCREEN = 560;
const WIDTH = { text: 276, row: 318, button: 31 };
const HEIGHT = { header: 70, private: 26, embed: 31, title: 30, line: 18.4, gap: 8, row: 42 };
const PICTURE = 190;
const BOLD = 1.14;
const SMALL = 0.88;
/** A field takes 1,024 characters, however narrow they are. This leaves room for a last line. */
const LONGEST_LIST = 900;

const GLYPHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/\p{Extended_Pictographic}/u, 18],
  [/[\u2e80-\uffff]/, 14],
  [/[mwMW%…]/, 13],
  [/[iljtfrI.,:;!'’()·\s]/, 4.9],
  [/\p{Lu}/u, 9.8],
];
const SPACE = /[ \u2002]/;
/** Chinese has no spaces, and a line may break at any of its characters. */
const WHOLE_WORD = /^[\u2e80-\ud7ff\uf900-\uffff]$/;

interface Glyph {
  readonly width: number;
  readonly isSpace: boolean;
  readonly isWord: boolean;
}

const glyphs = new LRUCache<string, Glyph>({ max: 5000, memoMethod: describeGlyph });
const asciiGlyphs = range(128).map((code) => describeGlyph(String.fromCharCode(code)));

function describeGlyph(character: string): Glyph {
  const width = GLYPHS.find(([kind]) => kind.test(character))?.[1] ?? 8.6;
  return { width, isSpace: SPACE.test(character), isWord: WHOLE_WORD.test(character) };
}

function glyphOf(character: string): Glyph {
  return asciiGlyphs[character.charCodeAt(0)] ?? glyphs.memo(character);
}

/** How many rows things of these widths take, side by side. */
function rowsOf(sizes: readonly number[], room: number): number {
  let [rows, used] = [1, 0];
  for (const size of sizes) {
    if (used > 0 && used + size > room) [rows, used] = [rows + 1, 0];
    for (used += size; used > room; used -= room) rows++;
  }
  return rows;
}

/** The width of each word of a line of markup, with the space after it. */
function wordSizes(line: string): number[] {
  const shown = line
    .replace(/\\./g, 'x')
    .replace(/<t:\d+(:\w)?>/g, '0'.repeat(10))
    .replace(/:\d+>/g, '');
  const sizes: number[] = [];
  for (const [index, run] of shown.split('**').entries()) {
    const scale = index % 2 === 1 ? BOLD : 1;
    let word = 0;
    for (const character of run) {
      if (character === '*' || character === '`') continue;
      const { width, isSpace, isWord } = glyphOf(character);
      if (isSpace && word === 0) continue;
      if (!isWord) word += width;
      if (!isSpace && !isWord) continue;
      if (word > 0) sizes.push(word * scale);
      if (isWord) sizes.push(width * scale);
      word = 0;
    }
    if (word > 0) sizes.push(word * scale);
  }
  return sizes;
}

function rowsOfLine(line: string): number {
  if (!line.startsWith('-# ')) return rowsOf(wordSizes(line), WIDTH.text);
  return rowsOf(wordSizes(line.slice(3)), WIDTH.text / SMALL) * SMALL;
}

/** About how many lines a phone gives to some markup. */
type LineCounter = (markup: string) => number;

/** The ways to write one message share most of their lines, so each is measured once. */
function newLineCounter(): LineCounter {
  const rowsOfKnownLine = memoize(rowsOfLine);
  return (markup) => sumBy(markup.split('\n'), rowsOfKnownLine);
}

/** How many of these, each with the space after it, fit side by side in so many lines of a field. */
export function countThatFits(items: readonly string[], lines: number): number {
  const sizes: number[] = [];
  let length = 0;
  const over = items.findIndex((item) => {
    sizes.push(...wordSizes(item));
    length += item.length;
    return length > LONGEST_LIST || rowsOf(sizes, WIDTH.text) > lines;
  });
  return over === -1 ? items.length : over;
}

function embedHeight(
  { title, description, fields = [], footer }: APIEmbed,
  linesOf: LineCounter,
): number {
  const texts = [
    description,
    footer?.text,
    ...fields.map((each) => `**${each.name}**\n${each.value}`),
  ];
  return (
    HEIGHT.embed +
    (title ? HEIGHT.title + (linesOf(`**${title}**`) - 1) * HEIGHT.line : 0) +
    sumBy(texts, (text) => (text ? linesOf(text) * HEIGHT.line + HEIGHT.gap : 0)) -
    HEIGHT.gap
  );
}

function rowHeight({ components }: Row): number {
  const sizes = components.map((each) =>
    'label' in each
      ? sumBy([...(each.label ?? '')], (character) => glyphOf(character).width) + WIDTH.button
      : WIDTH.row,
  );
  return rowsOf(sizes, WIDTH.row) * HEIGHT.row;
}

interface Setting {
  readonly isPrivate?: boolean;
  /** The height of its picture, if it has one that is flatter than usual. */
  readonly picture?: number;
}

function fitsPhone(
  { embeds = [], rows = [] }: Message,
  linesOf: LineCounter,
  { isPrivate = true, picture = PICTURE }: Setting = {},
): boolean {
  const body = sumBy(embeds, (each) => embedHeight(each, linesOf) + (each.image ? picture : 0));
  const frame = HEIGHT.header + (isPrivate ? HEIGHT.private : 0) + sumBy(rows, rowHeight);
  return body + frame <= SCREEN;
}

/** The first of these ways to write a message that fits a phone, or else the last. */
export function firstThatFits<Way>(
  ways: readonly Way[],
  write: (way: Way) => Message,
  setting?: Setting,
): Message {
  const linesOf = newLineCounter();
  for (const [index, way] of ways.entries()) {
    const message = write(way);
    if (index === ways.length - 1 || fitsPhone(message, linesOf, setting)) return message;
  }
  throw new RangeError('A message needs at least one way to be written.');
}
