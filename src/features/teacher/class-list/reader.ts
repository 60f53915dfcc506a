import { itemAt } from '../../../platform/lists.js';
import { inSlices } from '../../../platform/slices.js';
import { onLine } from '../../../platform/tables/faults.js';
import { TableError, type Title } from '../../../platform/tables/format.js';
import { HEADER_SEARCH_ROWS } from '../../../platform/tables/header.js';
import { textOf } from '../../../platform/tables/shape.js';
import type { Row } from '../../../platform/tables/sheet.js';
import { readSheets } from '../../../platform/tables/table.js';
import { quoted } from '../../../platform/text/names.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import {
  findIdHeader,
  idColumns,
  isNameHeader,
  isPointsPossible,
  type IdColumn,
} from './columns.js';
import {
  idKey,
  linkableIds,
  parseCampusId,
  type IdKind,
  type Student,
} from '../gradebook/student.js';

const MAX_STUDENTS = 5000;

/** What people and programs write where a student has no id of one kind. */
const NO_VALUE = /^(|[-–—?]+|#?n\/a|null|none)$/i;

/** The label of a last row that sums the columns, ids included. */
const TOTAL = /^((grand )?totals?|(overall )?averages?)(:| \d|$)/i;

export interface ClassListFile {
  readonly students: readonly Student[];
  /** The headings of the columns that students can link by. Empty for a file with no header. */
  readonly headings: readonly string[];
  readonly titles: readonly Title[];
}

interface Outline {
  readonly above: readonly Row[];
  readonly header?: Row;
  readonly body: readonly Row[];
  readonly columns: readonly IdColumn[];
}

/**
 * Reads a gradebook's export, a table with a column of ids, or one id a line.
 * @throws Refusal if it has no ids, or TableError that lists every bad line.
 */
export async function readClassList(bytes: Uint8Array): Promise<ClassListFile> {
  // Enough for a header repeated above every student.
  const sheets = await readSheets(bytes, 2 * MAX_STUDENTS + HEADER_SEARCH_ROWS);
  const sheet =
    sheets.find(({ rows }) => findIdHeader(rows)) ?? sheets.find(({ rows }) => rows.length > 0);
  if (!sheet) throw new Refusal('class-list-empty');
  const outline = headedOutline(sheet.rows) ?? bareOutline(sheet.rows);
  const students = await readStudents(outline);
  if (sheet.isCut || students.length > MAX_STUDENTS) {
    throw new Refusal('file-too-many-rows', { limit: MAX_STUDENTS });
  }
  if (students.length === 0) throw new Refusal('class-list-empty');
  const isLinkedBy = ({ kind }: IdColumn): boolean =>
    students.some((student) => student[kind] && linkableIds(student).includes(student[kind]));
  return {
    students,
    headings: outline.header
      ? outline.columns.filter(isLinkedBy).map(({ heading }) => heading)
      : [],
    titles: outline.above.map(({ line, cells }) => ({ line, text: textOf(cells) })),
  };
}

function headedOutline(rows: readonly Row[]): Outline | undefined {
  const header = findIdHeader(rows);
  if (!header) return undefined;
  const start = rows.indexOf(header);
  const isRepeat = ({ cells }: Row): boolean =>
    header.cells.every((heading, at) => heading === (cells[at] ?? ''));
  const body = rows.slice(start).filter((row) => !isRepeat(row));
  return { above: rows.slice(0, start), header, body, columns: idColumns(header, body) };
}

/** With no header, only a single column is sure to hold ids. @throws Refusal if it may hold names. */
function bareOutline(rows: readonly Row[]): Outline {
  const start = rows.findIndex((row, at) => !isTitle(row, rows.slice(at + 1, at + 4)));
  const body = start < 0 || start > HEADER_SEARCH_ROWS ? [] : rows.slice(start);
  const isName = ({ cells }: Row): boolean => /^\p{Lu}\p{Ll}+$|^\p{Lo}+$| /u.test(textOf(cells));
  const hasNames = rows.slice(0, start + 1).some(isNameHeader) || body.every(isName);
  if (hasNames) throw new Refusal('class-list-no-ids');
  const at = itemAt(body, 0).cells.findIndex(Boolean);
  return { above: rows.slice(0, start), body, columns: [{ kind: 'plain', at, heading: '' }] };
}

/** Several words, or one word that heads nothing but numbers or addresses. */
function isTitle({ cells }: Row, below: readonly Row[]): boolean {
  const text = textOf(cells);
  if (text.includes(' ')) return /\p{L}/u.test(itemAt(cells.filter(Boolean), 0));
  const isPlainlyId = (row: Row): boolean => /^\d+$|@/.test(textOf(row.cells));
  return !/[\d@]/.test(text) && below.length > 0 && below.every(isPlainlyId);
}

async function readStudents(outline: Outline): Promise<Student[]> {
  const students: Student[] = [];
  const problems: Phrase[] = [];
  const owners = new Map<string, { line: number; signature: string }>();

  const add = (student: Student, line: number): void => {
    const ids = linkableIds(student);
    const signature = idKey(JSON.stringify(student));
    for (const id of ids) {
      const earlier = owners.get(idKey(id));
      // A student in two sections may be listed twice.
      if (earlier?.signature === signature) return;
      if (earlier)
        throw new Refusal('row-name-twice', { name: quoted(id), line: String(earlier.line) });
    }
    for (const id of ids) owners.set(idKey(id), { line, signature });
    students.push(student);
  };

  await inSlices(outline.body, (row) => {
    try {
      const student = studentOn(row, outline, students.length === 0);
      if (student) add(student, row.line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(onLine(row.line, error));
    }
  });
  if (problems.length > 0) throw new TableError(problems);
  return students;
}

/** Null for a row that is not a student's. @throws Refusal if the row has no id, or a bad one. */
function studentOn(row: Row, { header, body, columns }: Outline, isFirst: boolean): Student | null {
  const { cells } = row;
  if (isPointsPossible(row) || (row === body.at(-1) && TOTAL.test(cells[0] ?? ''))) return null;
  if (!header && cells.filter(Boolean).length > 1) throw new Refusal('class-list-row-several');
  const width = cells.findLastIndex(Boolean) + 1;
  if (header && width > header.cells.length) {
    throw new Refusal('row-wider-than-header', { width, columns: header.cells.length });
  }
  const student: Partial<Record<IdKind, string>> = {};
  for (const { kind, at } of columns) {
    const cell = cells[at] ?? '';
    if (!NO_VALUE.test(cell)) student[kind] = parseCampusId(cell);
  }
  if (Object.keys(student).length > 0) return isTestStudent(student, row) ? null : student;
  // Above its students, Canvas has rows about the assignments, in the teacher's language.
  if (columns.some(({ kind }) => kind === 'canvas') && isFirst) return null;
  throw new Refusal('class-list-row-no-id');
}

/** Canvas's stand-in for a student has no student number, and a long hash for a login. */
function isTestStudent({ number, login = '' }: Student, { cells }: Row): boolean {
  if (number !== undefined) return false;
  return (
    /^[\da-f]{40}$/.test(login) ||
    cells.some((cell) => /^(student, test|test student)$/i.test(cell))
  );
}
