// Names and speeches vary too much for a fixed number of lines, so a view asks what fits a phone.
import type { APIEmbed } from 'discord-api-types/v10';
import { sumBy } from 'es-toolkit/math';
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
const WORD = /[\u2e80-\ud7ff\uf900-\uffff]|[^ \u2002\u2e80-\ud7ff\uf900-\uffff]+[ \u2002]?/g;

const wordWidths = new LRUCache<string, number>({ max: 5000, memoMethod: widthOf });
const lineCounts = new LRUCache<string, number>({ max: 1000, memoMethod: rowsOfLine });

function widthOf(text: string): number {
  return sumBy(Array.from(text), (glyph) => GLYPHS.find(([kind]) => kind.test(glyph))?.[1] ?? 8.6);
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

function wordSizes(line: string): number[] {
  const shown = line
    .replace(/\\./g, 'x')
    .replace(/<t:\d+(:\w)?>/g, '0'.repeat(10))
    .replace(/:\d+>/g, '');
  const sizes: number[] = [];
  shown.split('**').forEach((run, index) => {
    for (const word of run.replace(/[*`]/g, '').match(WORD) ?? [])
      sizes.push(wordWidths.memo(word) * (index % 2 === 1 ? BOLD : 1));
  });
  return sizes;
}

function rowsOfLine(line: string): number {
  if (!line.startsWith('-# ')) return rowsOf(wordSizes(line), WIDTH.text);
  return rowsOf(wordSizes(line.slice(3)), WIDTH.text / SMALL) * SMALL;
}

/** About how many lines a phone gives to this markup. */
function linesOf(markup: string): number {
  return sumBy(markup.split('\n'), (line) => lineCounts.memo(line));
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

function embedHeight({ title, description, fields = [], footer }: APIEmbed): number {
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
    'label' in each ? wordWidths.memo(each.label ?? '') + WIDTH.button : WIDTH.row,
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
  { isPrivate = true, picture = PICTURE }: Setting = {},
): boolean {
  const body = sumBy(embeds, (each) => embedHeight(each) + (each.image ? picture : 0));
  const frame = HEIGHT.header + (isPrivate ? HEIGHT.private : 0) + sumBy(rows, rowHeight);
  return body + frame <= SCREEN;
}

/** The first of these ways to write a message that fits a phone, or else the last. */
export function firstThatFits<Way>(
  ways: readonly Way[],
  write: (way: Way) => Message,
  setting?: Setting,
): Message {
  for (const [index, way] of ways.entries()) {
    const message = write(way);
    if (index === ways.length - 1 || fitsPhone(message, setting)) return message;
  }
  throw new RangeError('A message needs at least one way to be written.');
}
