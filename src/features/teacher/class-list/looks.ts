// What the values of a column look like, whatever its heading says.
import { range } from 'es-toolkit/math';
import type { Row } from '../../../platform/tables/sheet.js';

/** A `code` has digits among other signs, as `s1001` has. A `word` could be a login. */
export type Look = 'empty' | 'number' | 'email' | 'code' | 'word' | 'name' | 'other';

/** How many rows, spread over the table, show what a column holds. */
const SAMPLE_ROWS = 50;

/** What people and programs write where a student has no id of one kind. */
const NO_VALUE = /^([-–—?#]+|#?n\/a|null|none)$/i;

/** A spreadsheet's `'…` or `="…"`, and Brightspace's `#`, though not that of an error such as `#REF!`. */
const GUARD = /^'|^="(.*)"$|^#(?!.*[!?]$)/;

/** The first pattern that fits decides. An id that a spreadsheet rewrote is still a number. */
const LOOKS: readonly (readonly [Look, RegExp])[] = [
  ['empty', /^$/],
  ['number', /^\d+$|^\d{4,}\.0+$|^\d[\d.,]*e\+?\d+$/i],
  ['email', /^[^\s@:/,;|]+@[^\s@:/,;|]+$/],
  // A grade or a date.
  ['other', /^\d{1,3}\.\d+$|^\d{4}-\d\d-\d\d$|^\d\d?[./-]\d\d?[./-]\d{4}$/],
  ['code', /^(?=.*\d)[\p{L}\d_][\p{L}\d_./-]*$/u],
  ['name', /^[A-Z][a-z]*(['.-][A-Z][a-z]+)*\.?$/],
  ['word', /^[a-z_][a-z_.'-]*$/i],
  ['name', /^\p{L}[\p{L}\p{M} ,.'’·-]*$/u],
];

export interface Column {
  readonly at: number;
  /** Empty if the column has none. */
  readonly heading: string;
  /** Of the sampled rows, without the empty cells. */
  readonly values: readonly string[];
  /** The look of most values. */
  readonly look: Look;
  /** The patterns that its values usually have. */
  readonly patterns: ReadonlySet<string>;
  /** Whether its values look like ids, and tell the rows apart. */
  readonly couldBeIds: boolean;
  /** Whether, besides, they fill most rows and are neither words, grades nor the numbers of rows. */
  readonly isLikelyIds: boolean;
}

/** A cell as the id that it would be. It is empty where the cell says that there is none. */
export function valueOf(cell = ''): string {
  const text = cell.normalize('NFKC');
  return NO_VALUE.test(text) ? '' : text.replace(GUARD, '$1');
}

export function lookOf(value: string): Look {
  return LOOKS.find(([, pattern]) => pattern.test(value))?.[0] ?? 'other';
}

/** Whether such a value is neither a name nor a heading. */
export function isPlain(look: Look): boolean {
  return look === 'number' || look === 'email' || look === 'code';
}

/** `s1001` and `ab2002` have one pattern, and so have all addresses. */
export function patternOf(value: string): string {
  if (value.includes('@')) return '@';
  return value
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\d/g, '9');
}

export function sampleOf(rows: readonly Row[]): readonly Row[] {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  return rows.filter((_, at) => at % step === 0);
}

/** Of equally common items, the earliest. */
export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export function columnsOf(body: readonly Row[], header?: Row): Column[] {
  const sample = sampleOf(body);
  const width = header?.cells.length ?? Math.max(0, ...sample.map(({ cells }) => cells.length));
  return range(width).map((at) => {
    const values = sample.map(({ cells }) => valueOf(cells[at])).filter(Boolean);
    return { at, heading: header?.cells[at] ?? '', values, ...judge(values, sample.length) };
  });
}

/** A stray value must not vouch for itself. Where no pattern repeats, the longest stands for the column. */
function usualPatterns(values: readonly string[]): Set<string> {
  const patterns = values.map(patternOf).sort((a, b) => b.length - a.length);
  const isCommon = (pattern: string): boolean =>
    patterns.filter((each) => each === pattern).length > Math.max(1, patterns.length / 5);
  const top = commonest(patterns);
  return new Set([...new Set(patterns)].filter((each) => each === top || isCommon(each)));
}

function judge(values: string[], rows: number): Omit<Column, 'at' | 'heading' | 'values'> {
  const looks = values.map(lookOf);
  const idLooks = [...looks.filter(isPlain), ...looks.filter((look) => look === 'word')];
  const looksLikeIds = values.length > 0 && 2 * idLooks.length >= values.length;
  const look = commonest(looksLikeIds ? idLooks : looks) ?? 'empty';
  const typical = values.filter((_, at) => looks[at] === look);
  // A student in two sections is listed twice.
  const couldBeIds = looksLikeIds && 2 * new Set(values).size >= values.length;
  const isSmall = (value: string): boolean => /^([1-9]?\d|100)$/.test(value);
  const isLikelyIds =
    couldBeIds && isPlain(look) && 2 * typical.length > rows && !typical.some(isSmall);
  return { look, patterns: usualPatterns(typical), couldBeIds, isLikelyIds };
}
