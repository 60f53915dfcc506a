import { arrayOf, BOOLEAN, CHAR, DOUBLE, INT, LONG, show } from '../check/model.js';
import { checkCast } from '../run/checks.js';
import type { Machine } from '../run/machine.js';
import { JavaString, type JavaObject, type Value } from '../run/values.js';
import { valueText } from './boxes.js';
import { format } from './format.js';
import { libraryClass, STRING } from './jdk.js';
import { forEach, type Natives } from './native.js';
import { joined, stringOf, textOf, type Reference } from './objects.js';
import {
  compareTexts,
  fromCodes,
  isWhitespace,
  lowerCharacter,
  read,
  requireSettled,
  searchFor,
  unlessSame,
  upperCharacter,
} from './texts.js';

type Self = JavaString;

const OUT_OF_BOUNDS = 'StringIndexOutOfBoundsException';

function substring(m: Machine, self: Self, begin: number, end = self.text.length): Self | string {
  const { length } = self.text;
  if (begin < 0 || begin > end || end > length)
    m.raise(OUT_OF_BOUNDS, `begin ${begin}, end ${end}, length ${length}`);
  return unlessSame(m, self, self.text.slice(begin, end));
}

function trimmed(m: Machine, self: Self, isBlank: (character: string) => boolean): string {
  const text = read(m, self);
  let [start, end] = [0, text.length];
  while (start < end && isBlank(text.charAt(start))) start++;
  while (start < end && isBlank(text.charAt(end - 1))) end--;
  m.meter.work(text.length - (end - start));
  return text.slice(start, end);
}

/** The JDK gives a new object for a text with an emoji in it, even if nothing changes. */
function recased(m: Machine, self: Self, change: (text: string) => string): Self | string {
  const text = change(requireSettled(m, read(m, self)));
  return /[\uD800-\uDFFF]/.test(text) ? text : unlessSame(m, self, text);
}

/** The text as the methods that ignore case compare it. */
function folded(m: Machine, text: Reference): string {
  const settled = requireSettled(m, read(m, text));
  m.meter.work(4 * settled.length);
  return settled.replace(/[^a-z]/g, (character) => lowerCharacter(upperCharacter(character)));
}

/** What `indexOf(int)` looks for. Nothing matches a number that is no character. */
function indexOfCode(
  m: Machine,
  self: Self,
  code: number,
  find: (text: string, part: string) => number,
): number {
  return code < 0 || code > 0x10ffff ? -1 : find(read(m, self), String.fromCodePoint(code));
}

function replace(m: Machine, self: Self, target: Reference, replacement: Reference): Self | string {
  const [from, to] = [searchFor(m, self.text, target), read(m, replacement)];
  m.meter.work(self.text.length);
  const parts = from === '' ? ['', ...self.text.split(''), ''] : self.text.split(from);
  if (parts.length === 1 || (from.length === 1 && from === to)) return self;
  return joined(m, parts, to, (part) => part) || m.heap.intern('');
}

/** A separator is plain if it has no sign of a regular expression, or is `\s+` or ` +`. */
function separatorOf(m: Machine, pattern: string): string | RegExp {
  if (pattern === '\\s+') return /[ \t\n\v\f\r]+/;
  if (pattern === ' +') return / +/;
  const isPlain = !/[.$|()[\]{}^?*+\\\p{Cs}]/u.test(pattern.replace(/\\[^\w]/g, ''));
  return isPlain
    ? pattern.replace(/\\(.)/gs, '$1')
    : m.lack('argument', `split("${pattern.slice(0, 40)}")`);
}

function split(m: Machine, self: Self, pattern: Reference): JavaObject {
  const separator = separatorOf(m, searchFor(m, self.text, pattern));
  m.meter.work(4 * self.text.length);
  const parts = self.text.split(separator);
  if (self.text === '' || parts[0] === self.text)
    return m.heap.array(arrayOf(STRING), 1, () => self);
  const count = parts.findLastIndex((part) => part !== '') + 1;
  return m.heap.array(arrayOf(STRING), count, (index) =>
    parts[index] ? m.heap.string(parts[index]) : m.heap.intern(''),
  );
}

function formatted(m: Machine, pattern: Reference, args: Reference): Self | string {
  let text = '';
  format(m, pattern, args, (piece) => {
    m.meter.expectText(text.length + piece.length);
    text += piece;
  });
  return text || m.heap.intern('');
}

function join(m: Machine, separator: Reference, items: Reference): string {
  return joined(m, m.follow(items).cells, read(m, separator), (item) => textOf(m, item));
}

export const STRINGS: Natives = {
  'new()': () => '',
  'new(String)': (m, _self: Self, other: Reference) => read(m, other),
  'new(StringBuilder)': (m, _self: Self, other: Reference) => read(m, other),
  'new(char[])': (m, _self: Self, codes: Reference) => fromCodes(m, m.follow(codes).cells),
  'length()': (_, { text }: Self) => text.length,
  'isEmpty()': (_, { text }: Self) => text === '',
  'isBlank()': (m, self: Self) => trimmed(m, self, isWhitespace) === '',
  'charAt(int)': (m, { text }: Self, index: number) =>
    index >= 0 && index < text.length
      ? text.charCodeAt(index)
      : m.raise(OUT_OF_BOUNDS, `String index out of range: ${index}`),
  'substring(int)': substring,
  'substring(int,int)': substring,
  'toCharArray()': (m, { text }: Self) =>
    m.heap.array(arrayOf(CHAR), text.length, (index) => text.charCodeAt(index)),
  'toString()': (_, self: Self) => self,
  'intern()': (m, self: Self) => m.heap.intern(self.text, self),

  'equals(Object)': (m, self: Self, other: Reference) =>
    other instanceof JavaString && read(m, self) === other.text,
  'equalsIgnoreCase(String)': (m, self: Self, other: Reference) =>
    other !== null && folded(m, self) === folded(m, other),
  'contentEquals(CharSequence)': (m, { text }: Self, other: Reference) => text === read(m, other),
  'compareTo(String)': (m, { text }: Self, other: Reference) => compareTexts(text, read(m, other)),
  'compareToIgnoreCase(String)': (m, self: Self, other: Reference) =>
    compareTexts(folded(m, self), folded(m, other)),
  'hashCode()'(m, self: Self) {
    const text = read(m, self);
    let hash = 0;
    for (let index = 0; index < text.length; index++)
      hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
    return hash;
  },

  'contains(CharSequence)': (m, { text }: Self, part: Reference) =>
    text.includes(searchFor(m, text, part)),
  'startsWith(String,int)': (m, { text }: Self, part: Reference, from: number) =>
    from >= 0 && from + read(m, part).length <= text.length && text.startsWith(read(m, part), from),
  'startsWith(String)': (m, { text }: Self, part: Reference) => text.startsWith(read(m, part)),
  'endsWith(String)': (m, { text }: Self, part: Reference) => text.endsWith(read(m, part)),
  ...forEach(['', ',int'], (rest) => ({
    [`indexOf(String${rest})`]: (m, { text }: Self, part: Reference, from?: number) =>
      text.indexOf(searchFor(m, text, part), from),
    [`indexOf(int${rest})`]: (m, self: Self, code: number, from?: number) =>
      indexOfCode(m, self, code, (text, part) => text.indexOf(part, from)),
    [`lastIndexOf(String${rest})`]: (m, { text }: Self, part: Reference, from = Infinity) => {
      const wanted = searchFor(m, text, part);
      return from < 0 ? -1 : text.lastIndexOf(wanted, from);
    },
    [`lastIndexOf(int${rest})`]: (m, self: Self, code: number, from = Infinity) =>
      from < 0 ? -1 : indexOfCode(m, self, code, (text, part) => text.lastIndexOf(part, from)),
  })),

  'toUpperCase()': (m, self: Self) => recased(m, self, (text) => text.toUpperCase()),
  'toLowerCase()': (m, self: Self) => recased(m, self, (text) => text.toLowerCase()),
  'trim()': (m, self: Self) =>
    unlessSame(
      m,
      self,
      trimmed(m, self, (character) => character <= ' '),
    ),
  'strip()': (m, self: Self) => {
    const text = trimmed(m, self, isWhitespace);
    return text === '' ? m.heap.intern('') : unlessSame(m, self, text);
  },
  'concat(String)': (m, self: Self, other: Reference) =>
    read(m, other) === '' ? self : read(m, self) + read(m, other),
  'repeat(int)'(m, self: Self, count: number) {
    if (count < 0) m.raise('IllegalArgumentException', `count is negative: ${count}`);
    m.meter.expectText(self.text.length * count);
    return count === 1 ? self : self.text.repeat(count) || m.heap.intern('');
  },
  'replace(char,char)'(m, self: Self, from: number, to: number) {
    m.meter.work(2 * self.text.length);
    return unlessSame(
      m,
      self,
      self.text.replaceAll(String.fromCharCode(from), () => String.fromCharCode(to)),
    );
  },
  'replace(CharSequence,CharSequence)': replace,
  'split(String)': split,
  'formatted(Object[])': formatted,

  'format(String,Object[])': formatted,
  'join(CharSequence,CharSequence[])': join,
  'join(CharSequence,Iterable)'(m, separator: Reference, items: Reference) {
    for (const item of m.follow(items).cells)
      if (item) checkCast(m, item as JavaObject, libraryClass('CharSequence').type);
    return join(m, separator, items);
  },
  'valueOf(Object)': stringOf,
  'valueOf(char[])': (m, codes: Reference) => fromCodes(m, m.follow(codes).cells),
  ...forEach([INT, LONG, DOUBLE, CHAR, BOOLEAN], (type) => ({
    [`valueOf(${show(type)})`]: (m, value: Value) => valueText(m, value, type),
  })),
};
