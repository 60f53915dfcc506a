import { Refusal } from '../domain/refusal.js';
import { formatNumber, listed, nameKey, quoted, tidy, type Named } from '../domain/text.js';
import { withoutFormulaGuard } from './csv.js';
import { readDelimited, type Row } from './delimited.js';

export const MAX_FILE_BYTES = 2 ** 20;

/** How far down a header may stand. */
const HEADER_SEARCH_ROWS = 20;

/** What one kind of table holds. */
export interface TableFormat<Column extends string, Entry extends Named> {
  /** What the rows are, in the plural. */
  readonly holds: string;
  readonly maxEntries: number;
  /** Each column with its other headings, in the order of a file that has no header. */
  readonly columns: Readonly<Record<Column, readonly string[]>>;
  readonly required: readonly NoInfer<Column>[];
  /** @throws Refusal that names what is wrong with the row. */
  parse(cells: Record<Column, string>): Entry;
}

export interface Table<Entry> {
  readonly entries: readonly Entry[];
  /** The lines above the table that were taken for a title. */
  readonly titleLines: readonly number[];
}

/** A file with bad lines. It lists every one. */
export class TableError extends Refusal {
  constructor(readonly problems: readonly string[]) {
    super(problems.join('\n'));
  }
}

/** @throws Refusal if a file of this size is too big to import. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Refusal('That file is larger than 1 MB. Save only the table itself, as .csv.');
  }
}

/**
 * Reads a whole table from text or from an .xlsx workbook, whatever the file is called.
 * @throws Refusal if any part of it is wrong.
 */
export async function readTable<Column extends string, Entry extends Named>(
  bytes: Uint8Array,
  format: TableFormat<Column, Entry>,
): Promise<Table<Entry>> {
  checkFileSize(bytes.length);
  const isZip = Buffer.from('PK\x03\x04').equals(bytes.subarray(0, 4));
  if (!isZip) return readTextTable(bytes, format);
  const { readSheets } = await import('./workbook.js');
  const readers = (await readSheets(bytes)).map((rows) => new TableReader(rows, format));
  const reader = readers.find((each) => each.looksRight()) ?? readers[0];
  return (reader ?? new TableReader([], format)).read();
}

export function readTextTable<Column extends string, Entry extends Named>(
  bytes: Uint8Array,
  format: TableFormat<Column, Entry>,
): Table<Entry> {
  // Parsing stops early, so that a huge file is refused at once.
  const maxRows = 2 * format.maxEntries + HEADER_SEARCH_ROWS;
  const rows = readDelimited(bytes, maxRows);
  if (rows.length === maxRows) throw tooManyRows(format);
  return new TableReader(rows, format).read();
}

/** `Age (years)`, `AGE:` and `a_g_e` are all `age`. */
function headingKey(heading: string): string {
  return nameKey(heading).replace(/\([^()]*\)|\[[^[\]]*\]|[^\p{L}]/gu, '');
}

function tooManyRows({ holds, maxEntries }: { holds: string; maxEntries: number }): Refusal {
  return new Refusal(
    `That file has too many rows; the most is ${formatNumber(maxEntries)} ${holds}.`,
  );
}

function filled(row: Row): number {
  return row.cells.filter(Boolean).length;
}

class TableReader<Column extends string, Entry extends Named> {
  readonly #format: TableFormat<Column, Entry>;
  readonly #columns: Column[];
  readonly #rows: Row[];
  readonly #header: Row | undefined;

  constructor(rows: readonly Row[], format: TableFormat<Column, Entry>) {
    this.#format = format;
    this.#columns = Object.keys(format.columns) as Column[];
    const tidied = rows
      .map(({ line, cells }) => ({ line, cells: cells.map(tidy) }))
      .filter((row) => filled(row) > 0);
    let margin = 0;
    while (tidied.length > 0 && tidied.every(({ cells }) => !cells[margin])) margin++;
    this.#rows = tidied.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
    this.#header = this.#findHeader();
  }

  /** Whether this sheet, of several, is the table. */
  looksRight(): boolean {
    const opening = this.#rows.slice(0, HEADER_SEARCH_ROWS);
    return this.#header !== undefined || opening.some((row) => this.#isEntry(row));
  }

  read(): Table<Entry> {
    const { holds, maxEntries, required } = this.#format;
    const header = this.#header;
    const firstWide = this.#rows.findIndex((row) => filled(row) > 1);
    const start = header ? this.#rows.indexOf(header) : Math.max(0, firstWide);
    const heading = header?.cells.join();
    const body = this.#rows.slice(start).filter(({ cells }) => cells.join() !== heading);
    if (body.length === 0) {
      throw new Refusal(`That file has no ${holds}. Write one a line: ${required.join(',')}.`);
    }
    if (body.length > maxEntries) throw tooManyRows(this.#format);
    return {
      entries: this.#parseAll(body),
      titleLines: this.#rows.slice(0, start).map(({ line }) => line),
    };
  }

  /** The first row that names two columns, unless an entry comes before it. */
  #findHeader(): Row | undefined {
    for (const row of this.#rows.slice(0, HEADER_SEARCH_ROWS)) {
      if (this.#isEntry(row)) return undefined;
      const named = this.#columns.filter((column) => this.#headedAt(row, column).length > 0);
      if (named.length >= 2) return row;
    }
    return undefined;
  }

  /** Where a column stands under its own name, or failing that under its likeliest other one. */
  #headedAt(header: Row, column: Column): number[] {
    const keys = header.cells.map(headingKey);
    const heading = [headingKey(column), ...this.#format.columns[column]].find((each) =>
      keys.includes(each),
    );
    return keys.flatMap((key, index) => (key === heading ? [index] : []));
  }

  #positions(): number[] {
    const header = this.#header;
    return this.#columns.map((column, index) => {
      if (!header) return index;
      const found = this.#headedAt(header, column);
      if (found.length > 1) {
        throw new TableError([`line ${header.line}: The header has two ${column} columns.`]);
      }
      if (found.length === 0 && this.#format.required.includes(column)) {
        const needs = listed(this.#format.required);
        throw new TableError([
          `line ${header.line}: The header has no ${column} column; it needs ${needs}.`,
        ]);
      }
      return found[0] ?? -1;
    });
  }

  #parseAll(body: readonly Row[]): Entry[] {
    const positions = this.#positions();
    const width = this.#header?.cells.length ?? Math.min(...body.map(({ cells }) => cells.length));
    const entries: Entry[] = [];
    const problems: string[] = [];
    const lineOfName = new Map<string, number>();
    for (const row of body) {
      try {
        this.#checkShape(row, width);
        const entry = this.#parse(row, positions);
        const earlier = lineOfName.get(nameKey(entry.name));
        if (earlier) throw new Refusal(`${quoted(entry.name)} is already on line ${earlier}.`);
        lineOfName.set(nameKey(entry.name), row.line);
        entries.push(entry);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problems.push(`line ${row.line}: ${error.message}`);
      }
    }
    if (entries.length === 0 && !this.#header) {
      problems.unshift(`With no header, the columns are ${this.#format.required.join(',')}.`);
    }
    if (problems.length > 0) throw new TableError(problems);
    return entries;
  }

  /** Catches rows that were not split, or were split at a comma inside a number. */
  #checkShape({ cells }: Row, usualWidth: number): void {
    const { required } = this.#format;
    if (cells.length === 1) {
      throw new Refusal(`It has one value; separate ${listed(required)} with commas.`);
    }
    const width = this.#header?.cells.length ?? required.length;
    const [last = '', extra = ''] = cells.slice(width - 1);
    const isOdd = cells.length > usualWidth || extra.startsWith('0');
    if (isOdd && /^\d{1,3}$/.test(last) && /^\d{3}$/.test(extra)) {
      throw new Refusal(`"${last},${extra}" is two values; if it is one, write ${last}${extra}.`);
    }
  }

  #parse(row: Row, positions: readonly number[]): Entry {
    const cells = this.#columns.map((column, index) => [
      column,
      withoutFormulaGuard(row.cells[positions[index] ?? -1] ?? ''),
    ]);
    return this.#format.parse(Object.fromEntries(cells) as Record<Column, string>);
  }

  #isEntry(row: Row): boolean {
    try {
      this.#parse(row, [...this.#columns.keys()]);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }
}
