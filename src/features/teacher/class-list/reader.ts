import { inSlices } from '../../../platform/slices.js';
import type { Title } from '../../../platform/tables/format.js';
import { HEADER_SEARCH_ROWS } from '../../../platform/tables/header.js';
import { textOf } from '../../../platform/tables/shape.js';
import type { Sheet } from '../../../platform/tables/sheet.js';
import { readSheets } from '../../../platform/tables/table.js';
import { phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { IdKind, Student } from '../gradebook/student.js';
import { idColumns } from './columns.js';
import { Answers, Doubt } from './doubts.js';
import { columnsOf } from './looks.js';
import { knownHeader, outlineOf } from './outline.js';
import { readStudents, type Dropped } from './students.js';

const MAX_STUDENTS = 5000;

export interface ClassListFile {
  readonly students: readonly Student[];
  /** The heading of each column that was kept, where it has one. */
  readonly headings: Readonly<Partial<Record<IdKind, string>>>;
  readonly titles: readonly Title[];
  readonly dropped: readonly Dropped[];
}

/**
 * Reads a gradebook's export, a table with a column of ids, or one id a line.
 * @returns the first doubt that the answers do not settle, if there is one.
 * @throws Refusal if it has no ids, or TableError that lists every bad line.
 */
export async function readClassList(
  bytes: Uint8Array,
  answers = new Answers(),
): Promise<ClassListFile | Doubt> {
  // Enough for a header repeated above every student.
  const sheets = await readSheets(bytes, 2 * MAX_STUDENTS + HEADER_SEARCH_ROWS);
  try {
    return await readSheet(await pickSheet(sheets, answers), answers);
  } catch (error) {
    if (error instanceof Doubt) return error;
    throw error;
  }
}

async function pickSheet(sheets: readonly Sheet[], answers: Answers): Promise<Sheet> {
  const lists: Sheet[] = [];
  await inSlices(sheets.length > 1 ? sheets : [], (sheet) => {
    const hasIds = columnsOf(sheet.rows.slice(1)).some(({ isLikelyIds }) => isLikelyIds);
    if (hasIds || knownHeader(sheet.rows)) lists.push(sheet);
  });
  const candidates = lists.length > 0 ? lists : sheets.filter(({ rows }) => rows.length > 0);
  const [only] = candidates;
  if (!only) throw new Refusal('class-list-empty');
  if (candidates.length === 1) return only;
  const options = candidates.map((sheet) => {
    const number = sheets.indexOf(sheet) + 1;
    return {
      answer: `sheet-${number}`,
      label: phrase('class-list-sheet', { number, rows: sheet.rows.length }),
      samples: sheet.rows.slice(0, 3).map(({ cells }) => textOf(cells)),
      sheet,
    };
  });
  return answers.pick(phrase('class-list-ask-sheet'), options).sheet;
}

async function readSheet({ rows, isCut }: Sheet, answers: Answers): Promise<ClassListFile> {
  const tooMany = new Refusal('file-too-many-rows', { limit: MAX_STUDENTS });
  if (isCut) throw tooMany;
  const outline = outlineOf(rows, answers);
  if (outline.body.length === 0) throw new Refusal('class-list-empty');
  const columns = idColumns(outline, answers);
  const { students, dropped } = await readStudents(outline, columns);
  if (students.length > MAX_STUDENTS) throw tooMany;
  if (students.length === 0) throw new Refusal('class-list-empty');
  return {
    students,
    headings: Object.fromEntries(columns.map(({ kind, heading }) => [kind, heading])),
    titles: outline.above.map(({ line, cells }) => ({ line, text: textOf(cells) })),
    dropped,
  };
}
