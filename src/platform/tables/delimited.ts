import { parse } from 'csv-parse/sync';
import { decodeText } from '../text/decode.js';
import { Unreadable } from './faults.js';
import { tidyRows, type Row, type Sheet } from './sheet.js';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LINES = 30;

/** Lines that hold no values: delimiters alone, Markdown's fences and rules, and Excel's `sep=;`. */
const EMPTY_LINE = /^(?:[ \t,;|]+| *(?:`{3,}|~{3,})[\w-]* *|\|[ |:-]+|sep=.)$/gm;

/**
 * Reads CSV or TSV in whichever encoding, line end and delimiter it was saved with, up to `maxRows`.
 * @throws Unreadable if it is not such text.
 */
export function readDelimited(bytes: Uint8Array, maxRows: number): Sheet {
  const text = unfenced(decode(bytes).replace(/\r+\n?/g, '\n')).replace(EMPTY_LINE, '');
  if (text.includes('\0')) throw new Unreadable({ kind: 'not-a-table' });
  const delimiter = likeliestDelimiter(text);
  const rows = split(text, delimiter, maxRows);
  return { rows: tidyRows(rows), isCut: rows.length === maxRows, hasCommas: delimiter === ',' };
}

/** In a chat, the backticks around a table need no lines of their own. */
function unfenced(text: string): string {
  const inner = text.trim();
  if (!inner.startsWith('```') || !inner.endsWith('```')) return text;
  return text
    .trimEnd()
    .replace(/`{3,}(?:[\w-]+ *$)?/m, '')
    .replace(/(?<!`)`{3,}$/, '');
}

function decode(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    throw new Unreadable({ kind: 'not-a-table' });
  }
}

/** The delimiter that cuts the most of the opening lines into a table's worth of cells. */
function likeliestDelimiter(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const sample = lines.slice(0, SAMPLE_LINES).map((line) => line.replace(/"[^"]*"/g, ''));
  if (isCutByColons(sample)) return ':';
  const score = (delimiter: string): number =>
    sample.reduce((total, line) => total + Math.min(line.split(delimiter).length - 1, 3) ** 2, 0);
  return DELIMITERS.reduce((best, each) => (score(each) > score(best) ? each : best));
}

/**
 * Moodle can export with colons. Times and titles have them too, so they count only from a line
 * that has no other delimiter and no colon of those kinds, and if most later lines have as many.
 */
function isCutByColons(lines: readonly string[]): boolean {
  const start = lines.findIndex(
    (line) => line.includes(':') && !/[,;\t|]|: |:\/|\b\d\d?:\d\d\b/.test(line),
  );
  if (start < 0) return false;
  const counts = lines.slice(start).map((line) => line.split(':').length);
  const alike = counts.filter((count) => count === counts[0]);
  return 2 * alike.length > lines.length;
}

function split(text: string, delimiter: string, maxRows: number): Row[] {
  const firstLines: number[] = [];
  let lastLine = 0;
  const quotedCell = new RegExp(
    `(?<=^|[${delimiter}\n]) *("(?:[^"]|"")*") *(?=[${delimiter}\n]|$)`,
    'g',
  );
  try {
    // Padding outside quotes would otherwise make the quotes part of the cell.
    const records = parse(text.replace(quotedCell, '$1'), {
      to: maxRows,
      delimiter,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (cells: string[], { lines }) => {
        lastLine = lines;
        firstLines.push(lines - (cells.join('').split('\n').length - 1));
        return cells;
      },
    });
    return records.map((cells, index) => ({ line: firstLines[index] ?? 0, cells }));
  } catch {
    const line = lastLine + 1 + text.split('\n').slice(lastLine).findIndex(Boolean);
    throw new Unreadable({ kind: 'open-quote', line });
  }
}
