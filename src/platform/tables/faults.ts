// The limits on a file, and the ways in which it can be unreadable whatever table it holds.
import { phrase, type Phrase } from '../text/phrase.js';
import { Refusal } from '../text/refusal.js';

export const MAX_FILE_BYTES = 2 ** 20;
export const MAX_UNPACKED_MB = 10;
export const MAX_SHEETS = 50;
export const MAX_COLUMNS = 256;

/** Plain data, so that it can pass between threads. */
export type Fault =
  | { readonly kind: 'open-quote' | 'too-wide'; readonly line: number }
  | {
      readonly kind:
        | 'not-a-table'
        | 'not-a-workbook'
        | 'open-document'
        | 'unpacks-too-large'
        | 'far-cells'
        | 'too-many-sheets'
        | 'too-costly'
        | 'busy';
    };

export class Unreadable extends Refusal {
  constructor(readonly fault: Fault) {
    const { key, values } = describe(fault);
    super(key, values);
  }
}

/** @throws Refusal if a file of this size is too big to import. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Refusal('file-too-large');
  }
}

function describe(fault: Fault): Phrase {
  switch (fault.kind) {
    case 'open-quote':
      return onLine(fault.line, phrase('file-open-quote'));
    case 'too-wide':
      return onLine(fault.line, phrase('file-too-wide', { limit: MAX_COLUMNS }));
    case 'unpacks-too-large':
      return phrase('file-unpacks-too-large', { limit: MAX_UNPACKED_MB });
    case 'too-many-sheets':
      return phrase('file-too-many-sheets', { limit: MAX_SHEETS });
    default:
      return phrase(`unreadable-${fault.kind}`);
  }
}

/** Says where in a file a problem is. An editor shows a line's number with no separators. */
export function onLine(line: number, { key, values }: Phrase): Phrase {
  return phrase('file-line', { line: String(line), problem: { key, values } });
}
