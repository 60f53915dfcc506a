// Java's operators on primitives. The checker folds constants with the functions that later run.
import { BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, type Type } from '../check/model.js';
import { certain } from '../problems.js';

export type Scalar = number | bigint | boolean;

/** Gives undefined for a whole number divided by zero. */
export type Operation = (a: never, b: never) => Scalar | undefined;

type Table<T> = Record<string, (a: T, b: T) => Scalar | undefined>;

export const toLong = (value: bigint): bigint => BigInt.asIntN(64, value);

const COMPARISONS: Table<Scalar> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

const INTS: Table<number> = {
  '+': (a, b) => (a + b) | 0,
  '-': (a, b) => (a - b) | 0,
  '*': Math.imul,
  '/': (a, b) => (b === 0 ? undefined : (a / b) | 0),
  '%': (a, b) => (b === 0 ? undefined : (a % b) | 0),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => (a >>> b) | 0,
  'unary-': (a) => -a | 0,
  'unary~': (a) => ~a,
};

const LONGS: Table<bigint> = {
  '+': (a, b) => toLong(a + b),
  '-': (a, b) => toLong(a - b),
  '*': (a, b) => toLong(a * b),
  '/': (a, b) => (b === 0n ? undefined : toLong(a / b)),
  '%': (a, b) => (b === 0n ? undefined : a % b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => toLong(a << (b & 63n)),
  '>>': (a, b) => a >> (b & 63n),
  '>>>': (a, b) => toLong(BigInt.asUintN(64, a) >> (b & 63n)),
  'unary-': (a) => toLong(-a),
  'unary~': (a) => ~a,
};

const DOUBLES: Table<number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  'unary-': (a) => -a,
};

const BOOLEANS: Table<boolean> = {
  '&': (a, b) => a && b,
  '|': (a, b) => a || b,
  '^': (a, b) => a !== b,
};

const TABLES = new Map<Type, Record<string, Operation>>([
  [INT, INTS],
  [LONG, LONGS],
  [DOUBLE, DOUBLES],
  [BOOLEAN, BOOLEANS],
]);

export function isComparison(operator: string): boolean {
  return operator in COMPARISONS;
}

/** An operator whose operands have been promoted to `type`. */
export function operation(operator: string, type: Type): Operation {
  if (operator === 'unary+') return (a) => a;
  return certain(COMPARISONS[operator] ?? TABLES.get(type)?.[operator]);
}

export function doubleToInt(value: number): number {
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;
}

export function doubleToLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  if (value >= 2 ** 63) return 2n ** 63n - 1n;
  return BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

/** A cast between two types of number. */
export function conversion(from: Type, to: Type): (value: number | bigint) => number | bigint {
  if (to === DOUBLE) return Number;
  if (to === FLOAT) return (value) => Math.fround(Number(value));
  if (to === LONG) return from === DOUBLE ? (value) => doubleToLong(Number(value)) : BigInt;
  const mask = to === CHAR ? 0xffff : -1;
  if (from === LONG) return (value) => Number(BigInt.asIntN(32, BigInt(value))) & mask;
  return (value) => doubleToInt(Number(value)) & mask;
}
