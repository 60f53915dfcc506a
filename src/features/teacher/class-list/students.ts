// Takes each student's ids from their row.
import { itemAt } from '../../../platform/lists.js';
import { inSlices } from '../../../platform/slices.js';
import { onLine } from '../../../platform/tables/faults.js';
import { TableError } from '../../../platform/tables/format.js';
import type { Row } from '../../../platform/tables/sheet.js';
import { quoted } from '../../../platform/text/names.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { idKey, parseCampusId, type IdKind, type Student } from '../gradebook/student.js';
import type { IdColumn } from './columns.js';
import { lookOf, valueOf } from './looks.js';
import { filledCells, fits, type Outline } from './outline.js';
import { mayBeShifted } from './shifts.js';

/** A value that was left out, though its student was kept. */
export interface Dropped {
  readonly line: number;
  readonly text: string;
}

interface Entry {
  readonly line: number;
  /** The first is the id that the student needs. The others are extras. */
  readonly ids: readonly { readonly kind: IdKind; readonly id: string }[];
}

/** @throws TableError that lists every line whose student has no id that is sure to be theirs. */
export async function readStudents(
  outline: Outline,
  columns: readonly IdColumn[],
): Promise<{ students: Student[]; dropped: Dropped[] }> {
  const dropped: Dropped[] = [];
  const entries = new Map<string, Entry>();
  const problems: Phrase[] = outline.above
    .filter((row) => outline.header && fits(row, itemAt(columns, 0)))
    .map(({ line }) => onLine(line, phrase('class-list-row-above')));

  const add = (row: Row): void => {
    if (isTestStudent(row, columns)) return;
    const entry = entryOn(row, outline, columns, dropped);
    const [main] = entry.ids;
    if (!main) {
      // Above its students, Canvas has rows about the assignments, in the teacher's language.
      if (entries.size === 0 && columns.some(({ kind }) => kind === 'canvas')) return;
      throw new Refusal('class-list-row-no-id');
    }
    const earlier = entries.get(idKey(main.id));
    if (!earlier) entries.set(idKey(main.id), entry);
    // A student in two sections may be listed twice.
    else if (idKey(JSON.stringify(earlier.ids)) !== idKey(JSON.stringify(entry.ids))) {
      throw new Refusal('row-name-twice', { name: quoted(main.id), line: String(earlier.line) });
    }
  };

  await inSlices(outline.body, (row) => {
    try {
      add(row);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(onLine(row.line, error));
    }
  });
  if (problems.length > 0) throw new TableError(problems);
  const students = await withoutSharedExtras([...entries.values()], dropped);
  return { students, dropped: dropped.sort((a, b) => a.line - b.line) };
}

/** Adds each bad value to `dropped`. @throws Refusal if the student is left with no sure id. */
function entryOn(
  row: Row,
  outline: Outline,
  columns: readonly IdColumn[],
  dropped: Dropped[],
): Entry {
  const { line, cells } = row;
  const hasSeveral = filledCells(row) > 1 || /:.*:/.test(cells[0] ?? '');
  if (outline.room === 1 && hasSeveral) throw new Refusal('class-list-row-several');
  const ids: Entry['ids'][number][] = [];
  let isSure = false;
  let firstProblem: Refusal | undefined;
  for (const column of columns) {
    const text = valueOf(cells[column.at]);
    try {
      if (mayBeShifted(row, column, outline)) {
        throw new Refusal('class-list-row-shifted', { text: quoted(text) });
      }
      if (!text) continue;
      if (isRemark(text, column)) throw new Refusal('class-list-row-no-id');
      ids.push({ kind: column.kind, id: parseCampusId(text) });
      // After a bad value, the rest of the row may have moved too.
      isSure ||= !firstProblem || (column.kind !== 'canvas' && fits(row, column));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A spreadsheet that rewrote one student number has probably damaged others unseen.
      if (error.key === 'credit-id-rewritten' && column === columns[0]) throw error;
      firstProblem ??= error;
      if (text) dropped.push({ line, text });
    }
  }
  if (firstProblem && !isSure) throw firstProblem;
  return { line, ids };
}

/** Such as `Withdrawn` among numbers, or `unknown` among addresses. */
function isRemark(text: string, { kind, look }: IdColumn): boolean {
  return kind === 'email' ? !text.includes('@') : look === 'number' && lookOf(text) === 'name';
}

/** An extra that two students have, such as a family's address, tells neither apart. */
async function withoutSharedExtras(entries: Entry[], dropped: Dropped[]): Promise<Student[]> {
  // Nobody links by Canvas's own number, so it may equal a classmate's student number.
  const keyOf = ({ kind, id }: Entry['ids'][number]): string =>
    kind === 'canvas' ? `canvas ${id}` : idKey(id);
  const holders = new Map<string, number>();
  await inSlices(entries, ({ ids }) => {
    for (const key of new Set(ids.map(keyOf))) holders.set(key, (holders.get(key) ?? 0) + 1);
  });
  const students: Student[] = [];
  await inSlices(entries, ({ line, ids }) => {
    const student: Partial<Record<IdKind, string>> = {};
    for (const [at, each] of ids.entries()) {
      if (at === 0 || holders.get(keyOf(each)) === 1) student[each.kind] = each.id;
      else dropped.push({ line, text: each.id });
    }
    students.push(student);
  });
  return students;
}

/** Canvas's stand-in for a student has no student number, and a long hash for a login. */
function isTestStudent({ cells }: Row, columns: readonly IdColumn[]): boolean {
  if (columns.some(({ kind, at }) => kind === 'number' && valueOf(cells[at]))) return false;
  return (
    columns.some(({ kind, at }) => kind === 'login' && /^[\da-f]{40}$/.test(cells[at] ?? '')) ||
    cells.some((cell) => /^(student, test|test student)$/i.test(cell))
  );
}
