// Tells a sheet's titles and header from its students.
import { itemAt } from '../../../platform/lists.js';
import { HEADER_SEARCH_ROWS } from '../../../platform/tables/header.js';
import { textOf } from '../../../platform/tables/shape.js';
import type { Row } from '../../../platform/tables/sheet.js';
import { quoted } from '../../../platform/text/names.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { Answers } from './doubts.js';
import { isNameHeading, meaningOf } from './headings.js';
import {
  columnsOf,
  commonest,
  isPlain,
  lookOf,
  patternOf,
  sampleOf,
  valueOf,
  type Column,
} from './looks.js';

/** The label of a last row that sums the columns, ids included. */
const TOTAL = /^((grand )?totals?|(overall )?averages?)(:| \d|$)/i;

export interface Outline {
  readonly above: readonly Row[];
  readonly header: Row | undefined;
  readonly body: readonly Row[];
  readonly columns: readonly Column[];
  /** How many cells most rows have. */
  readonly width: number;
  /** How many cells a row should have. */
  readonly room: number;
  /** Whether most rows have values past that. */
  readonly mostOverflow: boolean;
  readonly hasPointsPossible: boolean;
}

/** @throws Doubt if the first row could be a heading or a student. */
export function outlineOf(rows: readonly Row[], answers: Answers): Outline {
  const known = knownHeader(rows);
  const start = known ? rows.indexOf(known) : countTitles(rows);
  const table = rows.slice(start);
  const header = known ?? (startsWithHeader(table, answers) ? table[0] : undefined);
  const isRepeat = ({ cells }: Row): boolean =>
    header?.cells.every((heading, at) => heading === (cells[at] ?? '')) ?? false;
  const isTotal = (row: Row): boolean => row === rows.at(-1) && TOTAL.test(row.cells[0] ?? '');
  const body = table.filter((row) => !isRepeat(row) && !isPointsPossible(row) && !isTotal(row));
  const width = usualWidth(body);
  const room = header?.cells.length ?? width;
  return {
    above: rows.slice(0, start),
    header,
    body,
    columns: columnsOf(body, header).slice(0, room),
    width,
    room,
    mostOverflow: commonest(sampleOf(body).map((row) => overflows(row, room))) ?? false,
    hasPointsPossible: table.slice(0, HEADER_SEARCH_ROWS).some(isPointsPossible),
  };
}

/** The row near the top that names the most columns of ids. */
export function knownHeader(rows: readonly Row[]): Row | undefined {
  const opening = rows.slice(0, HEADER_SEARCH_ROWS);
  const counts = opening.map(({ cells }) => cells.filter((cell) => meaningOf(cell)).length);
  const header = opening[counts.indexOf(Math.max(1, ...counts))];
  if (!header || !hasPlainValue(header.cells)) return header;
  // A student's note may be a word such as `email`.
  const columns = columnsOf(rows.filter((row) => row !== header));
  const isStudent = columns.some((column) => column.isLikelyIds && fits(header, column));
  return isStudent ? undefined : header;
}

/** Whether the row has a value in this column that is plainly one of its ids. */
export function fits({ cells }: Row, { at, look, patterns }: Column): boolean {
  return isPlain(look) && patterns.has(patternOf(valueOf(cells[at])));
}

function usualWidth(rows: readonly Row[]): number {
  return commonest(sampleOf(rows).map(({ cells }) => cells.length)) ?? 0;
}

function countTitles(rows: readonly Row[]): number {
  const opening = rows.slice(0, HEADER_SEARCH_ROWS);
  return Math.max(
    0,
    opening.findIndex((row, at) => !isTitle(row, rows.slice(at + 1, at + 3))),
  );
}

/** A line of several words, or a few words above a header that has more. */
function isTitle(row: Row, [next, afterNext]: readonly Row[]): boolean {
  if (!isWords(row)) return false;
  const isAboveMore = next !== undefined && isWords(next) && filledCells(next) > filledCells(row);
  if (filledCells(row) === 1) return isAboveMore || textOf(row.cells).includes(' ');
  return isAboveMore && afterNext !== undefined && !isWords(afterNext);
}

function isWords({ cells }: Row): boolean {
  return /^[^\p{N}\p{L}]*\p{L}/u.test(textOf(cells)) && !hasPlainValue(cells);
}

function hasPlainValue(cells: readonly string[]): boolean {
  return cells.some((cell) => isPlain(lookOf(valueOf(cell))));
}

export function overflows({ cells }: Row, room: number): boolean {
  return cells.findLastIndex(Boolean) >= room;
}

export function filledCells({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

function startsWithHeader([top, ...rest]: readonly Row[], answers: Answers): boolean {
  if (!top || rest.length === 0) return false;
  if (top.cells.some(isNameHeading)) return true;
  const columns = columnsOf(rest).filter(({ couldBeIds }) => couldBeIds);
  const valueIn = ({ at }: Column): string => valueOf(top.cells[at]);

  const isHeaded = (column: Column): boolean => {
    const look = lookOf(valueIn(column));
    const isOverDigits = column.isLikelyIds && column.look !== 'code';
    // One column may mix logins with numbers, and a phone gives its first login a capital.
    if (look === 'word') return isOverDigits && top.cells.length > 1;
    return look === 'name' && (isOverDigits || /[^!-~]/.test(valueIn(column)));
  };
  const isStudent = (column: Column): boolean =>
    fits(top, column) || /^\P{L}+$|@/u.test(valueIn(column)) || answers.isLinked(valueIn(column));
  if (columns.some(isHeaded)) return true;
  if (columns.length === 0 || columns.some(isStudent)) return false;

  const samples = [top, ...rest.slice(0, 2)].map(({ cells }) => textOf(cells));
  return answers.pick(
    phrase('class-list-ask-first-row', {
      line: String(top.line),
      text: quoted(itemAt(samples, 0)),
    }),
    [
      { answer: 'heading', label: phrase('class-list-is-heading'), isHeader: true },
      { answer: 'student', label: phrase('class-list-is-student'), isHeader: false },
    ],
    { label: phrase('class-list-first-rows'), samples },
  ).isHeader;
}

/** Canvas puts each assignment's maximum in a row of its own. */
function isPointsPossible({ cells }: Row): boolean {
  return cells.some((cell) => /^points possible$/i.test(cell));
}
