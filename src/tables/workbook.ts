import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { sum } from '../domain/lists.js';
import { Refusal } from '../domain/refusal.js';
import type { Row } from './delimited.js';

const MAX_UNPACKED_MB = 10;
/** Deflate expands about 1,000 to 1 at most, so one step overshoots the bound by 1 MB at most. */
const STEP_BYTES = 1024;
const MAX_CELLS = 500_000;

/** Reads every sheet of an .xlsx file. */
export async function readSheets(bytes: Uint8Array): Promise<Row[][]> {
  try {
    // The reader gets only what was unpacked and counted here, whatever sizes the file claims.
    const sheets = await readWorkbook(Buffer.from(zipSync(unpack(bytes), { level: 0 })));
    return sheets.map(({ data }) =>
      data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) })),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'That file is not a readable .xlsx workbook. Save it again as .xlsx or .csv.',
    );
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
      if (unpacked > MAX_UNPACKED_MB * 2 ** 20) {
        throw new Refusal(
          `That workbook unpacks to more than ${MAX_UNPACKED_MB} MB. Save the one sheet as .csv.`,
        );
      }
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
    throw new Refusal('That workbook has cells far outside its table. Save the one sheet as .csv.');
  }
  return parts;
}
