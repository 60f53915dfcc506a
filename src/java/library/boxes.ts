// `Integer`, `Long`, `Double`, `Character` and `Boolean`.
import { BOOLEAN, CHAR, DOUBLE, INT, LONG, show, type Type } from '../check/model.js';
import type { Machine } from '../run/machine.js';
import { Box, type JavaString, type Value } from '../run/values.js';
import { conversion, type Scalar } from './arithmetic.js';
import { forEach, type Natives } from './native.js';
import { textOf, type Reference } from './objects.js';
import { isWhitespace, lowerCharacter, read, requireSettled, upperCharacter } from './texts.js';

/** A primitive's text. The JDK gives a few of them as literals, which shows under `==`. */
export function valueText(m: Machine, value: Value, type: Type): JavaString | string {
  const text = textOf(m, value, type);
  return /^(true|false|NaN|-?Infinity)$/.test(text) ? m.heap.intern(text) : text;
}

function bitsOf(value: number): bigint {
  return Number.isNaN(value)
    ? 0x7ff8n << 48n
    : (new BigInt64Array(Float64Array.of(value).buffer)[0] ?? 0n);
}

export function compare(type: Type, a: Scalar, b: Scalar): number {
  if (type === CHAR) return Number(a) - Number(b);
  if (a < b || a > b) return a < b ? -1 : 1;
  // -0.0 comes before 0.0, and NaN after everything.
  return type === DOUBLE ? compare(LONG, bitsOf(Number(a)), bitsOf(Number(b))) : 0;
}

function hash(type: Type, value: Scalar): number {
  if (type === BOOLEAN) return value ? 1231 : 1237;
  if (type === INT || type === CHAR) return Number(value);
  const bits = type === DOUBLE ? bitsOf(Number(value)) : BigInt(value);
  return Number(BigInt.asIntN(32, bits ^ (bits >> 32n)));
}

function common(type: Type, box: string): Natives {
  const name = show(type);
  return {
    [`new(${name})`]: (m, _self: Box, value: Scalar) => m.heap.newBox(type, value),
    [`valueOf(${name})`]: (m, value: Scalar) => m.heap.box(type, value),
    [`${name}Value()`]: (_, { value }: Box) => value,
    'toString()': (m, { value }: Box) => valueText(m, value, type),
    [`toString(${name})`]: (m, value: Scalar) => valueText(m, value, type),
    'equals(Object)': (_, self: Box, other: Reference) =>
      other instanceof Box && other.type === self.type && Object.is(self.value, other.value),
    'hashCode()': (_, { value }: Box) => hash(type, value),
    [`hashCode(${name})`]: (_, value: Scalar) => hash(type, value),
    [`compareTo(${box})`]: (m, { value }: Box, other: Reference) =>
      compare(type, value, m.follow<Box>(other).value),
    [`compare(${name},${name})`]: (_, a: Scalar, b: Scalar) => compare(type, a, b),
  };
}

function parsing(
  type: Type,
  method: string,
  parse: (m: Machine, text: Reference) => Scalar,
): Natives {
  return {
    [`${method}(String)`]: parse,
    'valueOf(String)': (m, text: Reference) => m.heap.box(type, parse(m, text)),
  };
}

/** `max` and `min`, which `Math` has too. */
export function extremes(type: Type): Natives {
  const pair = `(${show(type)},${show(type)})`;
  return {
    [`max${pair}`]: (_, a: number, b: number) => (type === LONG ? (a > b ? a : b) : Math.max(a, b)),
    [`min${pair}`]: (_, a: number, b: number) => (type === LONG ? (a < b ? a : b) : Math.min(a, b)),
  };
}

function numeric(type: Type): Natives {
  return {
    ...extremes(type),
    ...forEach([INT, LONG, DOUBLE], (to) => ({
      [`${show(to)}Value()`]: (_, { value }: Box) => conversion(type, to)(value as number),
    })),
  };
}

function parseWhole(m: Machine, string: Reference, bits: number): bigint {
  if (!string) m.raise('NumberFormatException', 'Cannot parse null string');
  const text = read(m, string);
  const [digit] = /(?![0-9])\p{Nd}/u.exec(text) ?? [];
  if (digit) m.lack('argument', digit);
  const [, sign, digits] = /^([-+]?)0*(\d{1,19})$/.exec(text) ?? [];
  const value = digits ? BigInt(`${sign}${digits}`) : null;
  if (value !== null && value === BigInt.asIntN(bits, value)) return value;
  m.raise('NumberFormatException', `For input string: "${text}"`);
}

function parseDouble(m: Machine, string: Reference): number {
  const whole = read(m, string);
  if (whole.length > 1000 || /0x/i.test(whole)) m.lack('argument', `"${whole.slice(0, 20)}"`);
  const text = whole.replace(/^[\0- ]+|(?<![\0- ])[\0- ]+$/g, '');
  if (/^[-+]?(NaN|Infinity|(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?[dDfF]?)$/.test(text))
    return parseFloat(text);
  if (/^[-+]?\d*\.\d*\./.test(text)) m.raise('NumberFormatException', 'multiple points');
  m.raise('NumberFormatException', text === '' ? 'empty String' : `For input string: "${text}"`);
}

export const INTEGERS: Natives = {
  ...common(INT, 'Integer'),
  ...numeric(INT),
  ...parsing(INT, 'parseInt', (m, text) => Number(parseWhole(m, text, 32))),
  'sum(int,int)': (_, a: number, b: number) => (a + b) | 0,
  'signum(int)': (_, value: number) => Math.sign(value),
  'toBinaryString(int)': (_, value: number) => (value >>> 0).toString(2),
  'toOctalString(int)': (_, value: number) => (value >>> 0).toString(8),
  'toHexString(int)': (_, value: number) => (value >>> 0).toString(16),
};

export const LONGS: Natives = {
  ...common(LONG, 'Long'),
  ...numeric(LONG),
  ...parsing(LONG, 'parseLong', (m, text) => parseWhole(m, text, 64)),
};

export const DOUBLES: Natives = {
  ...common(DOUBLE, 'Double'),
  ...numeric(DOUBLE),
  ...parsing(DOUBLE, 'parseDouble', parseDouble),
  'isNaN()': (_, { value }: Box) => Number.isNaN(value),
  'isNaN(double)': (_, value: number) => Number.isNaN(value),
  'isFinite(double)': (_, value: number) => Number.isFinite(value),
  'isInfinite(double)': (_, value: number) => Math.abs(value) === Infinity,
};

export const BOOLEANS: Natives = {
  ...common(BOOLEAN, 'Boolean'),
  ...parsing(BOOLEAN, 'parseBoolean', (m, text) => text !== null && /^true$/i.test(read(m, text))),
};

const KINDS = {
  isDigit: /\p{Nd}/u,
  isLetter: /\p{L}/u,
  isLetterOrDigit: /[\p{L}\p{Nd}]/u,
  isAlphabetic: /\p{Alphabetic}/u,
  isUpperCase: /\p{Uppercase}/u,
  isLowerCase: /\p{Lowercase}/u,
};

function characterOf(m: Machine, code: number): string {
  return code === (code & 0xffff)
    ? requireSettled(m, String.fromCharCode(code))
    : m.lack('argument', String(code));
}

export const CHARACTERS: Natives = {
  ...common(CHAR, 'Character'),
  ...forEach(['char', 'int'], (type) => ({
    ...forEach(Object.entries(KINDS), ([name, kind]) => ({
      [`${name}(${name === 'isAlphabetic' ? 'int' : type})`]: (m, code: number) =>
        kind.test(characterOf(m, code)),
    })),
    [`isWhitespace(${type})`]: (m, code: number) => isWhitespace(characterOf(m, code)),
    [`toUpperCase(${type})`]: (m, code: number) =>
      upperCharacter(characterOf(m, code)).charCodeAt(0),
    [`toLowerCase(${type})`]: (m, code: number) =>
      lowerCharacter(characterOf(m, code)).charCodeAt(0),
  })),
  'getNumericValue(char)'(m, code: number) {
    const character = String.fromCharCode(code);
    if (code > 127) m.lack('argument', character);
    return /[\da-z]/i.test(character) ? parseInt(character, 36) : -1;
  },
};
