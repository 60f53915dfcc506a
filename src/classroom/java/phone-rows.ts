// About how much of a phone's screen a text takes, for views whose length a program decides.
import { sumBy } from 'es-toolkit/math';

/** The characters in a row of an embed, as text or as code. */
export const PHONE_WIDTH = 34;

const FENCE = /```(?:(?:java)?\n)?/g;
const WIDE = /[\p{sc=Han}\u3000-\u303f\uff00-\uffef\u2003\p{Extended_Pictographic}]/gu;

function rowsOfLine(line: string): number {
  let rows = 1;
  let used = -1;
  for (const { length } of line.replace(WIDE, 'xx').split(' ')) {
    if (used > 0 && used + 1 + length > PHONE_WIDTH) [rows, used] = [rows + 1, -1];
    for (used += 1 + length; used > PHONE_WIDTH; used -= PHONE_WIDTH) rows++;
  }
  return rows;
}

/** The rows of this markdown once it is wrapped. A code block's frame counts as one. */
export function rowsOf(markdown: string): number {
  const fences = markdown.match(FENCE)?.length ?? 0;
  const text = markdown
    .replace(FENCE, '')
    .replace(/\*\*|\\|\u200b/g, '')
    .trimEnd();
  return fences / 2 + (text === '' ? 0 : sumBy(text.split('\n'), rowsOfLine));
}

/** The lines in groups of at most so many rows. A line that is taller stands alone. */
export function screensOf(all: readonly string[], rows: number): string[][] {
  const screens: string[][] = [];
  let used = Infinity;
  for (const line of all) {
    used += rowsOf(line);
    if (used > rows) {
      screens.push([]);
      used = rowsOf(line);
    }
    screens.at(-1)?.push(line);
  }
  return screens;
}
