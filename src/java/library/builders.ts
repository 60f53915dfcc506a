// `StringBuilder`. Its cells are the codes of its characters.
import type { Machine } from '../run/machine.js';
import type { JavaObject, Value } from '../run/values.js';
import type { Natives } from './native.js';
import { textOf, type Reference } from './objects.js';
import { compareTexts, forEachPrintable, fromCodes, read, searchFor } from './texts.js';

type Self = JavaObject;

const OUT_OF_BOUNDS = 'StringIndexOutOfBoundsException';

/** Replaces the characters from `start` up to `end`. */
function splice(m: Machine, self: Self, start: number, end: number, text: string): Self {
  const { cells } = self;
  m.meter.allocate(Math.max(0, text.length - (end - start)));
  m.meter.work(text.length + cells.length - start);
  const tail = cells.splice(end);
  cells.length = start;
  for (let index = 0; index < text.length; index++) cells.push(text.charCodeAt(index));
  for (const code of tail) cells.push(code);
  return self;
}

function append(m: Machine, self: Self, text: string): Self {
  return splice(m, self, self.cells.length, self.cells.length, text);
}

function insert(m: Machine, self: Self, offset: number, text: string): Self {
  const { length } = self.cells;
  if (offset < 0 || offset > length) m.raise(OUT_OF_BOUNDS, `offset ${offset}, length ${length}`);
  return splice(m, self, offset, offset, text);
}

function checked(m: Machine, { cells: { length } }: Self, index: number): number {
  return index >= 0 && index < length
    ? index
    : m.raise(OUT_OF_BOUNDS, `index ${index}, length ${length}`);
}

function checkRange(m: Machine, { cells: { length } }: Self, start: number, end: number): void {
  if (start < 0 || start > end || end > length)
    m.raise(OUT_OF_BOUNDS, `start ${start}, end ${end}, length ${length}`);
}

/** An end past the last character means the last. */
function replace(m: Machine, self: Self, start: number, end: number, text: () => string): Self {
  const last = Math.min(end, self.cells.length);
  checkRange(m, self, start, last);
  return splice(m, self, start, last, text());
}

function substring(
  m: Machine,
  self: Self,
  start = 0,
  end = self.cells.length,
): JavaObject | string {
  checkRange(m, self, start, end);
  return fromCodes(m, self.cells.slice(start, end)) || m.heap.intern('');
}

export const BUILDERS: Natives = {
  'new()': () => undefined,
  'new(int)': (m, _self: Self, room: number) =>
    room < 0 ? m.raise('NegativeArraySizeException', String(room)) : void m.meter.expectText(room),
  'new(String)': (m, self: Self, text: Reference) => append(m, self, read(m, text)),
  'new(CharSequence)': (m, self: Self, text: Reference) => append(m, self, read(m, text)),
  ...forEachPrintable((type, text) => ({
    [`append(${type})`]: (m, self: Self, value: Value) => append(m, self, text(m, value)),
    [`insert(int,${type})`]: (m, self: Self, offset: number, value: Value) =>
      insert(m, self, offset, text(m, value)),
  })),
  'append(CharSequence)': (m, self: Self, text: Reference) => append(m, self, textOf(m, text)),
  'insert(int,char[])': (m, self: Self, offset: number, codes: Reference) =>
    insert(m, insert(m, self, offset, ''), offset, fromCodes(m, m.follow(codes).cells)),
  'insert(int,CharSequence)'(m, self: Self, offset: number, text: Reference) {
    const { length } = insert(m, self, offset, textOf(m, text)).cells;
    // Into itself it copies character by character, from what it has just written.
    for (let index = 0; text === self && index < length / 2; index++)
      self.cells[offset + index] = self.cells[index] ?? 0;
    return self;
  },
  'delete(int,int)': (m, self: Self, start: number, end: number) =>
    replace(m, self, start, end, () => ''),
  'deleteCharAt(int)': (m, self: Self, index: number) =>
    splice(m, self, checked(m, self, index), index + 1, ''),
  'replace(int,int,String)': (m, self: Self, start: number, end: number, text: Reference) =>
    replace(m, self, start, end, () => read(m, text)),
  'setCharAt(int,char)': (m, self: Self, index: number, code: number) =>
    void (self.cells[checked(m, self, index)] = code),
  'setLength(int)'(m, self: Self, length: number) {
    if (length < 0) m.raise(OUT_OF_BOUNDS, `String index out of range: ${length}`);
    const kept = Math.min(length, self.cells.length);
    m.meter.expectText(length);
    return void splice(m, self, kept, self.cells.length, '\0'.repeat(length - kept));
  },
  'reverse()'(m, self: Self) {
    m.meter.work(2 * self.cells.length);
    return splice(m, self, 0, self.cells.length, [...fromCodes(m, self.cells)].reverse().join(''));
  },
  'length()': (_, { cells }: Self) => cells.length,

  'charAt(int)': (m, self: Self, index: number) => self.cells[checked(m, self, index)],
  'indexOf(String)'(m, { cells }: Self, part: Reference) {
    const text = fromCodes(m, cells);
    return text.indexOf(searchFor(m, text, part));
  },
  'lastIndexOf(String)'(m, { cells }: Self, part: Reference) {
    const text = fromCodes(m, cells);
    return text.lastIndexOf(searchFor(m, text, part));
  },
  'compareTo(StringBuilder)': (m, self: Self, other: Reference) =>
    compareTexts(fromCodes(m, self.cells), fromCodes(m, m.follow(other).cells)),
  'substring(int)': substring,
  'substring(int,int)': substring,
  'toString()': substring,
};
