// A plan as staff type it: a line for each part, in any of the bot's languages.
import { once } from 'es-toolkit/function';
import { daysAfter } from '../../../classroom/calendar.js';
import { partName, PARTS, type Part } from '../../../classroom/course-parts.js';
import type { Opening } from '../../../classroom/course.js';
import { parseDate } from '../../../classroom/typed-dates.js';
import { looseKey, quoted, tidy, tidyStart } from '../../../platform/text/names.js';
import { calendarDate, list, phrase, type Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { inEveryLanguage } from '../../../platform/text/words.js';

/** What staff ask for. Undefined puts a part back as it was at first. */
export type Wish = Opening | typeof NOW;

export const NOW = Symbol('now');

const LONGEST_LINE = 100;
/** With no year, a date further back than this may as well mean the coming one. */
const SURELY_PAST_DAYS = 120;
const LIST_MARK = /^(?:[-*•]|\d+[.)]) */;
const SEPARATOR = /^[\s:：=,，;\p{Pd}]+/u;

const partsByName = once(() => {
  const names = PARTS.flatMap((part) =>
    [part, ...inEveryLanguage().map((t) => t.show(partName(part)))].map(
      (name) => [looseKey(name), part] as const,
    ),
  );
  return new Map(names);
});

function isWord(typed: string, word: Phrase): boolean {
  return inEveryLanguage().some((t) => looseKey(t.show(word)) === looseKey(typed));
}

/** A day. @throws Refusal if it is none, or could be two. */
export function parseDay(typed: string, today: string): string {
  if (isWord(typed, phrase('course-now'))) return today;
  const day = parseDate(typed, today);
  if (/\d{4}/.test(typed.normalize('NFKC')) || day >= daysAfter(today, -SURELY_PAST_DAYS))
    return day;
  const coming = `${Number(day.slice(0, 4)) + 1}${day.slice(4)}`;
  const dates = list([day, coming].map(calendarDate), 'or');
  throw new Refusal('course-which-year', { typed: quoted(typed), dates });
}

/** A date, `now` or `never`. @throws Refusal if it is none of those, or could be two dates. */
export function parseWish(typed: string, today: string): Wish {
  if (tidy(typed) === '') return undefined;
  if (isWord(typed, phrase('course-now'))) return NOW;
  if (isWord(typed, phrase('course-never'))) return null;
  if (!/\p{Nd}/u.test(typed))
    throw new Refusal('course-not-a-date', { typed: quoted(typed), today });
  return parseDay(typed, today);
}

export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => tidyStart(line, LONGEST_LINE).replace(LIST_MARK, ''))
    .filter((line) => line !== '');
}

/** The part whose name begins the line, and the rest. @throws Refusal if there is none. */
export function splitLine(line: string): { part: Part; rest: string } {
  for (let end = line.length; end > 0; end--) {
    const part = partsByName().get(looseKey(line.slice(0, end)));
    const isInWord = /^[a-z]{2}/i.test(line.slice(end - 1));
    if (part && !isInWord) return { part, rest: line.slice(end).replace(SEPARATOR, '') };
  }
  throw new Refusal('course-unknown-part', { typed: quoted(line) });
}
