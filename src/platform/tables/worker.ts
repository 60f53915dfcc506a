// The reading thread. It turns bytes into sheets, and knows nothing of what they hold.
import { range } from 'es-toolkit/math';
import { readDelimited } from './delimited.js';
import { Unreadable, type Fault } from './faults.js';
import { isWorkbook, type Sheet } from './sheet.js';

const PAGE_ROWS = 50;

export interface Job {
  readonly bytes: Uint8Array;
  readonly maxRows: number;
}

/** Its rows are pages of JSON, so that the main thread can take them in a few at a time. */
export interface PagedSheet extends Omit<Sheet, 'rows'> {
  readonly pages: readonly string[];
}

export type Result = { readonly sheets: readonly PagedSheet[] } | { readonly fault: Fault };

export default async function work({ bytes, maxRows }: Job): Promise<Result> {
  try {
    if (!isWorkbook(bytes)) return { sheets: [paged(readDelimited(bytes, maxRows))] };
    const { readWorkbook } = await import('./workbook.js');
    return { sheets: (await readWorkbook(bytes, maxRows)).map(paged) };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.fault };
    throw error;
  }
}

function paged({ rows, ...sheet }: Sheet): PagedSheet {
  const starts = range(Math.floor(rows.length / PAGE_ROWS) + 1).map((page) => page * PAGE_ROWS);
  const pages = starts.map((start) => JSON.stringify(rows.slice(start, start + PAGE_ROWS)));
  return { ...sheet, pages };
}
