// `Math`, as far as its results are the same on every machine. Sines and logarithms are not.
import { DOUBLE, INT, LONG } from '../check/model.js';
import type { Machine } from '../run/machine.js';
import { doubleToInt, doubleToLong, toLong } from './arithmetic.js';
import { extremes } from './boxes.js';
import { binaryParts, bitLength, doubleText } from './decimals.js';
import { forEach, type Natives } from './native.js';
import { chanceOf } from './random.js';

const MAX_EXPONENT = 1100;

/** A whole power, worked out exactly and rounded once, which JavaScript's `**` is not. */
function exactPower(base: number, exponent: number): number {
  const { odd, power } = binaryParts(base);
  const raised = odd ** BigInt(Math.abs(exponent));
  const length = bitLength(raised);
  // Some 64 leading bits, and a last one that says whether any were dropped.
  const shift = exponent > 0 ? length - 64 : -length - 64;
  const [top, bottom] =
    exponent > 0 ? [raised << 64n, 1n << BigInt(length)] : [1n << BigInt(-shift), raised];
  const leading = Number((top / bottom) | (top % bottom === 0n ? 0n : 1n));
  const scale = shift + power * exponent;
  const twoTo = (count: number): number =>
    count < 0 ? 1 / twoTo(-count) : count > 1023 ? Infinity : Number(1n << BigInt(count));
  return leading * twoTo(scale >> 1) * twoTo(scale - (scale >> 1));
}

function pow(m: Machine, base: number, exponent: number): number {
  const isFixed =
    base === 0 ||
    exponent === 0 ||
    Math.abs(base) === 1 ||
    !Number.isFinite(base) ||
    !Number.isFinite(exponent);
  if (isFixed || (base < 0 && !Number.isInteger(exponent))) return base ** exponent;
  if (exponent === 0.5) return Math.sqrt(base);
  if (!Number.isInteger(exponent) || Math.abs(exponent) > MAX_EXPONENT)
    m.lack('argument', `Math.pow(…, ${doubleText(exponent)})`);
  m.meter.step(40 + 8 * Math.abs(exponent));
  return exactPower(Math.abs(base), exponent) * (base < 0 && exponent % 2 !== 0 ? -1 : 1);
}

function floorDiv(m: Machine, a: bigint, b: bigint): bigint {
  if (b === 0n) m.raise('ArithmeticException', '/ by zero');
  return a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
}

function exact(m: Machine, value: bigint): number {
  return value === BigInt.asIntN(32, value)
    ? Number(value)
    : m.raise('ArithmeticException', 'integer overflow');
}

export const MATH: Natives = {
  ...forEach([INT, LONG, DOUBLE], extremes),
  ...forEach(['sqrt', 'floor', 'ceil'] as const, (name) => ({
    [`${name}(double)`]: (_, value: number) => Math[name](value),
  })),
  'abs(int)': (_, value: number) => Math.abs(value) | 0,
  'abs(long)': (_, value: bigint) => toLong(value < 0n ? -value : value),
  'abs(double)': (_, value: number) => Math.abs(value),
  'signum(double)': (_, value: number) => Math.sign(value),
  'round(double)': (_, value: number) => doubleToLong(Math.round(value)),
  // Java picks this one for an `int` or a `long`.
  'round(float)': (_, value: number) => doubleToInt(Math.round(value)),
  'rint(double)': (_, value: number) =>
    Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value),
  'pow(double,double)': pow,
  'toRadians(double)': (_, degrees: number) => degrees * 0.017453292519943295,
  'toDegrees(double)': (_, radians: number) => radians * 57.29577951308232,
  'random()': (m) => chanceOf(m).nextDouble(),
  'floorDiv(int,int)': (m, a: number, b: number) => Number(floorDiv(m, BigInt(a), BigInt(b))) | 0,
  'floorDiv(long,long)': (m, a: bigint, b: bigint) => toLong(floorDiv(m, a, b)),
  'floorMod(int,int)': (m, a: number, b: number) =>
    (a - b * Number(floorDiv(m, BigInt(a), BigInt(b)))) | 0,
  'floorMod(long,long)': (m, a: bigint, b: bigint) => a - b * floorDiv(m, a, b),
  'addExact(int,int)': (m, a: number, b: number) => exact(m, BigInt(a) + BigInt(b)),
  'subtractExact(int,int)': (m, a: number, b: number) => exact(m, BigInt(a) - BigInt(b)),
  'multiplyExact(int,int)': (m, a: number, b: number) => exact(m, BigInt(a) * BigInt(b)),
  'toIntExact(long)': exact,
};
