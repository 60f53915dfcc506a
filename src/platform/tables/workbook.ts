import { sum } from 'es-toolkit/math';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { MAX_SHEETS, MAX_UNPACKED_MB, Unreadable } from './faults.js';
import { tidyRows, type Sheet } from './sheet.js';
import { numberText, withLeadingZeros } from './workbook-numbers.js';

const MAX_UNPACKED = MAX_UNPACKED_MB * 2 ** 20;
/** Deflate expands about 1,000 to 1 at most, so one step overshoots the bound by 1 MB at most. */
const STEP_BYTES = 1024;
const MAX_CELLS = 500_000;

/**
 * Reads every sheet of an .xlsx file, up to `maxRows` of each.
 * @throws Unreadable if it is damaged, or holds more than a table needs.
 */
export async function readWorkbook(bytes: Uint8Array, maxRows: number): Promise<Sheet[]> {
  const grids = await readGrids(bytes);
  if (grids.length > MAX_SHEETS) throw new Unreadable({ kind: 'too-many-sheets' });
  // Any number of cells can share one stored text, so the file's size does not bound theirs.
  if (sum(grids.flat(2).map((cell) => cell.length)) > MAX_UNPACKED) {
    throw new Unreadable({ kind: 'unpacks-too-large' });
  }
  return grids.map((grid) => {
    const rows = tidyRows(grid.map((cells, index) => ({ line: index + 1, cells })));
    return { rows: rows.slice(0, maxRows), isCut: rows.length > maxRows, hasCommas: false };
  });
}

async function readGrids(bytes: Uint8Array): Promise<string[][][]> {
  try {
    const parts = unpack(bytes);
    if ('content.xml' in parts) throw new Unreadable({ kind: 'open-document' });
    // The reader gets only what was unpacked and counted here, whatever sizes the file claims.
    const file = Buffer.from(zipSync(withLeadingZeros(parts), { level: 0 }));
    const sheets = await readXlsx(file, { trim: false, parseNumber: numberText });
    return sheets.map(({ data }) => data.map((cells) => cells.map(cellText)));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable({ kind: 'not-a-workbook' });
  }
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return ['string', 'number', 'boolean'].includes(typeof cell) ? String(cell) : '';
}

/** The reader fills every gap in a sheet, so a far-off cell costs memory however small the file. */
function cellsSpanned(xml: string): number {
  let [row, column, rows, columns] = [0, 0, 0, 1];
  for (const [, tag, attributes = ''] of xml.matchAll(/<(?:\w+:)?(row|c)\b([^<>]*)>/g)) {
    const address = /\sr\s*=\s*["']([^"']*)/.exec(attributes)?.[1] ?? '';
    const [, letters = '', digits] = /^([A-Z]*)(\d*)$/.exec(address) ?? [];
    if (digits === undefined) return Infinity;
    const lettered = [...letters].reduce(
      (number, letter) => 26 * number + parseInt(letter, 36) - 9,
      0,
    );
    if (tag === 'row') [row, column] = [Number(digits) || row + 1, 0];
    else column = lettered || column + 1;
    [rows, columns] = [Math.max(rows, row, Number(digits)), Math.max(columns, column)];
  }
  return rows * columns;
}

function unpack(bytes: Uint8Array): Record<string, Buffer> {
  const parts: Record<string, Buffer> = {};
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MAX_UNPACKED) throw new Unreadable({ kind: 'unpacks-too-large' });
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  if (sum(Object.values(parts).map((part) => cellsSpanned(part.toString()))) > MAX_CELLS) {
    throw new Unreadable({ kind: 'far-cells' });
  }
  return parts;
}
