// What `String`, `StringBuilder`, `Character` and printing have in common.
import { arrayOf, BOOLEAN, CHAR, DOUBLE, INT, LONG, show, type Type } from '../check/model.js';
import type { Machine } from '../run/machine.js';
import type { JavaObject, JavaString, Value } from '../run/values.js';
import { OBJECT, STRING } from './jdk.js';
import { forEach, type Natives } from './native.js';
import { textOf, type Reference } from './objects.js';

/** Up to Cyrillic, signs, kana and common Chinese: what Unicode has not changed since JDK 17. */
const UNSETTLED =
  /[^\0-\u0294\u0296-\u052F\u2000-\u20BF\u2190-\u23FF\u2500-\u27BF\u3000-\u30FF\u4E00-\u9FFC\uAC00-\uD7A3\uD800-\uDFFF\uFF00-\uFFFF]/;

export function requireSettled(machine: Machine, text: string): string {
  const [odd] = UNSETTLED.exec(text) ?? [];
  return odd ? machine.lack('argument', odd) : text;
}

/** The characters of a `String` or a `StringBuilder`, charged as work that goes through them. */
export function read(machine: Machine, sequence: Reference): string {
  const text = textOf(machine, machine.follow(sequence));
  machine.meter.work(text.length);
  return text;
}

export function fromCodes(machine: Machine, codes: readonly Value[]): string {
  machine.meter.work(2 * codes.length);
  return Buffer.from(Uint16Array.from(codes as number[]).buffer).toString('utf16le');
}

/** A result that Java gives as the same object if nothing has changed. */
export function unlessSame(machine: Machine, self: JavaString, text: string): JavaString | string {
  if (text === self.text) return self;
  return text === '' ? machine.heap.intern('') : text;
}

/** Charges for a search, which may compare the part at every position. */
export function searchFor(machine: Machine, text: string, part: Reference): string {
  const wanted = read(machine, part);
  machine.meter.work(text.length * (1 + wanted.length / 16));
  return wanted;
}

export function compareTexts(a: string, b: string): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    if (a[index] !== b[index]) return a.charCodeAt(index) - b.charCodeAt(index);
  }
  return a.length - b.length;
}

const PRINTABLE: readonly Type[] = [
  INT,
  LONG,
  DOUBLE,
  CHAR,
  BOOLEAN,
  STRING,
  OBJECT,
  arrayOf(CHAR),
];

/** The overloads of a method, such as `print`, that takes a value of any type as text. */
export function forEachPrintable(
  natives: (type: string, text: (machine: Machine, value: Value) => string) => Natives,
): Natives {
  return forEach(PRINTABLE, (type) =>
    natives(show(type), (machine, value) =>
      type.kind === 'array'
        ? fromCodes(machine, machine.follow<JavaObject>(value).cells)
        : textOf(machine, value, type),
    ),
  );
}

/** Java's white space leaves out the spaces that do not break. */
export function isWhitespace(character: string): boolean {
  const code = character.charCodeAt(0);
  return (code >= 0x1c && code <= 0x1f) || /[^\S\u00A0\u2007\u202F\uFEFF]/.test(character);
}

/** `Character.toUpperCase`, which leaves a letter such as ß that would become two. */
export function upperCharacter(character: string): string {
  const upper = character.toUpperCase();
  return upper.length === 1 ? upper : character;
}

export function lowerCharacter(character: string): string {
  return character.toLowerCase().charAt(0);
}
