// Java and its output in a message. Whatever they hold stays text.
import type { End } from '../../java/index.js';
import { lines, linesThatFit } from '../../platform/text/format.js';
import { shorten } from '../../platform/text/names.js';
import type { Phrase } from '../../platform/text/phrase.js';
import type { Translator } from '../../platform/text/words.js';
import { PHONE_WIDTH, rowsOf } from './phone-rows.js';
import { endPhrase } from './words.js';

/** Control characters, and those that reverse the text after them. */
const UNSHOWABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

const LONGEST_LINE = 200;
const LONGEST_MESSAGE = 120;
/** The end of a failed cast's message, which tells a student nothing. */
const ABOUT_MODULES = / \(\S+ (and \S+ are|is) in (unnamed )?module .*\)$/;

/** A zero-width space follows each backtick, so that nothing can close the block. */
function inert(text: string): string {
  return text.replace(UNSHOWABLE, '\ufffd').replaceAll('`', '`\u200b').replaceAll('\t', '  ');
}

function fenced(text: string, language: string): string {
  // Discord shows the fences of a block that is empty.
  return `\`\`\`${language}\n${text.trim() === '' ? '\u200b' : text}\n\`\`\``;
}

export function codeBlock(text: string, language = 'java'): string {
  return fenced(inert(text), language);
}

/** As `lines`, but with no line break after a code block, where it would add an empty row. */
export function stacked(...parts: (string | false | null | undefined)[]): string {
  return parts
    .filter((part) => typeof part === 'string')
    .reduce((text, part) => (text.endsWith('\n```') ? text + part : lines(text, part)), '');
}

export interface Excerpt {
  readonly block: string;
  readonly isWhole: boolean;
}

/** The start of a text, as a code block of at most so many lines and about so many characters. */
export function excerptOf(
  text: string,
  room: { readonly lines: number; readonly characters: number },
  language = 'java',
): Excerpt {
  const all = inert(text.replace(/\n$/, '')).split('\n');
  const first = all.slice(0, room.lines).map((line) => shorten(line, room.characters - 1));
  const shown = linesThatFit(first, room.characters).join('\n');
  const isWhole = shown === all.join('\n');
  return { block: fenced(isWhole ? shown : `${shown}\n…`, language), isWhole };
}

/** The start of what a program printed, in at most so many rows of a phone, and at least one. */
export function outputExcerpt(output: string, rows: number): Excerpt {
  for (let count = Math.max(1, Math.floor(rows)); ; count--) {
    const excerpt = excerptOf(output, { lines: count, characters: count * PHONE_WIDTH }, '');
    if (count === 1 || rowsOf(excerpt.block) <= rows) return excerpt;
  }
}

/** A program chooses its exception's message, which could fill many screens. */
export function briefEndPhrase(end: End): Phrase | null {
  if (end.kind !== 'threw' || !end.message) return endPhrase(end);
  const message = end.message.replace(/\s+/g, ' ').replace(ABOUT_MODULES, '');
  return endPhrase({ ...end, message: shorten(message, LONGEST_MESSAGE) });
}

/** Why a program did not finish, under the line in question. Empty if it ran to its end. */
export function faultText(t: Translator, end: End, code: string): string {
  const words = briefEndPhrase(end);
  if (!words) return '';
  return end.kind === 'finished' ? t.show(words) : underLine(t, code, end.line, words);
}

/** Words about a line of code, under that line. */
export function underLine(t: Translator, code: string, number: number, words: Phrase): string {
  const line = code.split('\n')[number - 1]?.trim();
  return lines(
    t('code-at-line', { line: String(number) }),
    line ? codeBlock(shorten(line, LONGEST_LINE)) : undefined,
    t.show(words),
  );
}
