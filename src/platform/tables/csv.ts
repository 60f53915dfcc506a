import { stringify } from 'csv-stringify/sync';

export type Cell = string | number;

/** What looks like a formula behind the apostrophe that guards it. */
const GUARDED = /^'(?='*[=+\-@＝＋－＠])/;

/** CSV in which no text is a live formula. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return stringify([...rows], {
    quoted_match: /[;|]/,
    escape_formulas: true,
    // Text that only looks guarded must read back as it was.
    cast: { string: (text) => text.replace(GUARDED, "''") },
  });
}

/** CSV for a download. Excel needs the byte-order mark to read it as UTF-8. */
export function toCsvFile(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${toCsv(rows)}`;
}

/** Takes off the apostrophe that `toCsv` put before a would-be formula. */
export function withoutFormulaGuard(text: string): string {
  return text.replace(GUARDED, '');
}
