// A student, as a school's gradebook knows them: by their ids, and never by name.
import { itemAt } from '../../../platform/lists.js';
import { MAX_VALUE_LENGTH } from '../../../platform/text/fields.js';
import { quoted, tidyStart } from '../../../platform/text/names.js';
import { Refusal } from '../../../platform/text/refusal.js';

/** `canvas` is Canvas's own number for a student. `plain` is an id whose file did not say what it is. */
export const ID_KINDS = ['number', 'login', 'email', 'plain', 'canvas'] as const;

export type IdKind = (typeof ID_KINDS)[number];

/** At least one id is present. */
export type Student = Readonly<Partial<Record<IdKind, string>>>;

const MAX_ID_LENGTH = 100;

/** One word. Its start rules out a formula, whose guard in a CSV file would break the match. */
const ID = /^[\p{L}\p{N}_][^\s,;|"<>`]*$/u;

/** What a spreadsheet makes of an id that it takes for a number: `1.23E+17` or `1234.0`. */
const REWRITTEN_NUMBER = /^\d+(\.\d+)?e\+\d+$|^\d+\.\d+e\d+$|^\d+\.0+$/i;

/**
 * An id, without the `'…` or `="…"` that keeps a spreadsheet from reading it as a number, and
 * without Brightspace's `#`.
 * @throws Refusal if the text cannot be an id.
 */
export function parseCampusId(typed: string): string {
  // Some keyboards type full-width digits, which no gradebook would match.
  const id = tidyStart(typed, MAX_VALUE_LENGTH)
    .normalize('NFKC')
    .replace(/^'|^#(?=[\w.@-]+$)|^="(.*)"$/, '$1');
  if (REWRITTEN_NUMBER.test(id)) throw new Refusal('credit-id-rewritten', { id: quoted(id) });
  if (!ID.test(id) || id.length > MAX_ID_LENGTH) {
    throw new Refusal('credit-id-malformed', { id: quoted(id), limit: MAX_ID_LENGTH });
  }
  return id;
}

/** Two ids are the same when their keys are equal. Keys are stored, so they must not change. */
export function idKey(id: string): string {
  return id.toLowerCase();
}

/**
 * The ids that a student can link by, best known first. Canvas's own number serves only where there
 * is no other: students do not know it, and it may equal a classmate's student number.
 */
export function linkableIds({ number, login, email, plain, canvas }: Student): string[] {
  const known = [number, login, email, plain].filter((id) => id !== undefined);
  return known.length === 0 && canvas !== undefined ? [canvas] : known;
}

export function mainId(student: Student): string {
  return itemAt(linkableIds(student), 0);
}
