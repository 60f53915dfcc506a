import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { range } from 'es-toolkit/math';
import { packagePath } from '../package-root.js';
import { inSlices } from '../slices.js';
import type { Named } from '../text/names.js';
import { readDelimited } from './delimited.js';
import { checkFileSize } from './faults.js';
import type { Table, TableFormat } from './format.js';
import { HEADER_SEARCH_ROWS } from './header.js';
import { ReadingThread } from './reading-thread.js';
import { isWorkbook, type Sheet } from './sheet.js';
import { TableReader } from './table-reader.js';

export { TableError, type Table, type TableFormat } from './format.js';

/** Text this short is read in less time than a thread takes to start. */
const TINY_BYTES = 1024;

const thread = new ReadingThread();

/**
 * Reads a whole table from text or from an .xlsx workbook, whatever the file is called, without
 * holding up the event loop.
 * @throws Refusal if any part of it is wrong.
 */
export async function readTable<Column extends string, Entry extends Named>(
  bytes: Uint8Array,
  format: TableFormat<Column, Entry>,
): Promise<Table<Entry>> {
  const reader = await likeliestReader(await readSheets(bytes, maxRows(format)), format);
  await inSlices(range(1, reader.rowCount + 1), () => reader.readRow());
  return reader.table();
}

/**
 * The cells of a file of any kind, for a table whose columns vary too much for a `TableFormat`.
 * @throws Refusal if the file is too big or unreadable.
 */
export async function readSheets(bytes: Uint8Array, maxRows: number): Promise<Sheet[]> {
  checkFileSize(bytes.length);
  if (bytes.length <= TINY_BYTES && !isWorkbook(bytes)) return [readDelimited(bytes, maxRows)];
  return thread.read({ bytes, maxRows });
}

/** Reads at once, on this thread. It is for text that is known to be short. */
export function readTextTable<Column extends string, Entry extends Named>(
  bytes: Uint8Array,
  format: TableFormat<Column, Entry>,
): Table<Entry> {
  return new TableReader(readDelimited(bytes, maxRows(format)), format).table();
}

/** The entries of a table that ships in data/. */
export function readShippedTable<Column extends string, Entry extends Named>(
  name: string,
  format: TableFormat<Column, Entry>,
): readonly Entry[] {
  return readTextTable(readFileSync(packagePath('data', name)), format).entries;
}

/** Enough for a title, and for a header repeated above every entry. */
function maxRows({ maxEntries }: { maxEntries: number }): number {
  return 2 * maxEntries + HEADER_SEARCH_ROWS;
}

async function likeliestReader<Column extends string, Entry extends Named>(
  sheets: readonly Sheet[],
  format: TableFormat<Column, Entry>,
): Promise<TableReader<Column, Entry>> {
  for (const sheet of sheets) {
    await setImmediate();
    if (TableReader.fits(sheet, format)) return new TableReader(sheet, format);
  }
  return new TableReader(sheets[0] ?? { rows: [], isCut: false, hasCommas: false }, format);
}
