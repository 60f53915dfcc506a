// Finds the columns of ids in a class list. No other column is ever kept.
import { itemAt } from '../../../platform/lists.js';
import { onLine } from '../../../platform/tables/faults.js';
import { TableError } from '../../../platform/tables/format.js';
import { HEADER_SEARCH_ROWS, headingKey } from '../../../platform/tables/header.js';
import type { Row } from '../../../platform/tables/sheet.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { IdKind } from '../gradebook/student.js';

/** The headings of each kind of id, as `headingKey` gives them, with the likeliest first. */
const HEADINGS = {
  number: [
    ...['sisuserid', 'idnumber', 'studentid', 'studentnumber', 'studentno', 'studentidnumber'],
    ...['campusid', 'universityid', 'sisid', 'sid', 'matriculationnumber', 'rollnumber', 'rollno'],
    ...['idnummer', 'matrikelnummer', 'numérodidentification', 'númerodeid'],
  ],
  login: ['sisloginid', 'username', 'loginid', 'login', 'netid', 'anmeldename', 'nombredeusuario'],
  email: [
    ...['emailaddress', 'email', 'studentemail', 'mail'],
    ...['emailadresse', 'adressedecourriel', 'direccióndecorreo'],
  ],
  plain: ['id', 'ids', 'studentids', 'userid', 'uid'],
};

const NAME_HEADINGS = new Set([
  ...['name', 'names', 'student', 'students', 'studentname', 'fullname'],
  ...['firstname', 'lastname', 'surname'],
]);

export interface IdColumn {
  readonly kind: IdKind;
  readonly at: number;
  readonly heading: string;
}

/** The row that names the most columns of ids, if any row near the top names one. */
export function findIdHeader(rows: readonly Row[]): Row | undefined {
  const headings = Object.values(HEADINGS).flat();
  const opening = rows.slice(0, HEADER_SEARCH_ROWS);
  const counts = opening.map((row) => keysOf(row).filter((key) => headings.includes(key)).length);
  const most = Math.max(0, ...counts);
  return most === 0 ? undefined : opening[counts.indexOf(most)];
}

/** One column for each kind of id that the header has. @throws TableError if it has one twice. */
export function idColumns(header: Row, body: readonly Row[]): IdColumn[] {
  const keys = keysOf(header);
  const isFromCanvas =
    keys.includes('sisuserid') ||
    keys.includes('sisloginid') ||
    body.slice(0, HEADER_SEARCH_ROWS).some(isPointsPossible);
  const columns = Object.entries(HEADINGS).flatMap(([kind, headings]) => {
    const key = headings.find((each) => keys.includes(each));
    if (key === undefined) return [];
    const at = keys.indexOf(key);
    const heading = itemAt(header.cells, at);
    if (keys.lastIndexOf(key) !== at) {
      throw new TableError([
        onLine(header.line, phrase('header-column-twice', { column: heading })),
      ]);
    }
    return { kind: isFromCanvas && key === 'id' ? 'canvas' : (kind as IdKind), at, heading };
  });
  // Beside a student number, a bare `ID` is the row's number or some program's own.
  const hasNumber = columns.some(({ kind }) => kind === 'number');
  return columns.filter(({ kind }) => kind !== 'plain' || !hasNumber);
}

export function isNameHeader(row: Row): boolean {
  return keysOf(row).some((key) => NAME_HEADINGS.has(key));
}

/** Canvas puts each assignment's maximum in a row of its own. */
export function isPointsPossible({ cells }: Row): boolean {
  return cells.some((cell) => /^points possible$/i.test(cell));
}

/** `ID007` is an id and `Email (4711)` is an assignment, so neither is a heading. */
function keysOf({ cells }: Row): string[] {
  return cells.map((cell) => (/[\d@]/.test(cell) ? '' : headingKey(cell)));
}
