// A double as JDK 17 writes it. JavaScript finds the shortest digits, and JDK 17 sometimes gives
// others (2e23 is 1.9999999999999998E23), so its stopping rules are followed here.
import { CHAR, DOUBLE, type Type } from '../check/model.js';
import type { Constant } from '../check/tree.js';

/** The number `0.digits` times ten to the power of `point`. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** A positive double as an odd number times a power of two, and its count of significant bits. */
export function binaryParts(value: number): { odd: bigint; power: number; precision: number } {
  const [bits = 0n] = new BigUint64Array(Float64Array.of(value).buffer);
  const exponent = Number(bits >> 52n);
  const mantissa = BigInt.asUintN(52, bits) | (exponent === 0 ? 0n : 1n << 52n);
  const zeros = bitLength(mantissa & -mantissa) - 1;
  const power = Math.max(exponent, 1) - 1075 + zeros;
  return { odd: mantissa >> BigInt(zeros), power, precision: bitLength(mantissa) };
}

export function bitLength(value: bigint): number {
  return value.toString(2).length;
}

function bitsOfFives(count: number): number {
  if (count === 0) return 0;
  return count < 27 ? bitLength(5n ** BigInt(count)) : count * 3;
}

/** A whole number that fits a `long` keeps all its digits, but for those far below its precision. */
function wholeDigits(value: bigint, spareBits: number): Decimal {
  const unit = 10n ** BigInt(spareBits > 1 ? String(2 ** spareBits).length - 1 : 0);
  const text = String(((value + unit / 2n) / unit) * unit);
  return { digits: text.replace(/0+$/, ''), point: text.length };
}

/** @param wantsTwoDigits Whether a second digit is always made, as for scientific notation. */
function decimalOf(value: number, wantsTwoDigits: boolean): Decimal {
  const { odd, power, precision } = binaryParts(value);
  const length = bitLength(odd);
  const magnitude = power + length - 1;
  if (power >= 0 && magnitude <= 62)
    return wholeDigits(odd << BigInt(power), magnitude - precision - 1);

  const leading = Number(odd) / 2 ** (length - 1);
  let exponent = Math.floor(
    (leading - 1.5) * 0.289529654 + 0.176091259 + magnitude * 0.301029995663981,
  );
  // The value is `rest / scale` times a power of ten, and `margin` is half the gap to its neighbour.
  const [fivesUp, fivesDown] = [Math.max(0, -exponent), Math.max(0, exponent)];
  const marginPower = fivesUp + magnitude - precision - (length === 1 ? 1 : 0);
  const least = Math.min(fivesUp + power, fivesDown, marginPower);
  const [restTwos, scaleTwos] = [fivesUp + power - least, fivesDown - least];
  let rest = (odd * 5n ** BigInt(fivesUp)) << BigInt(restTwos);
  let margin = (5n ** BigInt(fivesUp)) << BigInt(marginPower - least);
  const scale = (5n ** BigInt(fivesDown)) << BigInt(scaleTwos);

  // The JDK works in an `int` or a `long` where it can, and the overflow shows in its digits.
  const size = Math.max(
    length + restTwos + bitsOfFives(fivesUp),
    scaleTwos + 1 + bitsOfFives(fivesDown + 1),
  );
  const wrap = (sum: bigint): bigint => (size < 64 ? BigInt.asIntN(size < 32 ? 32 : 64, sum) : sum);
  let digits = '';
  let isLow = false;
  let isHigh = false;
  for (let isFirst = true; !isLow && !isHigh; isFirst = false) {
    const digit = rest / scale;
    rest = 10n * (rest % scale);
    margin = wrap(margin * 10n);
    const hasOverflowed = !isFirst && margin <= 0n;
    isLow = hasOverflowed || rest < margin;
    isHigh = hasOverflowed || wrap(rest + margin) + (size < 64 ? 0n : 1n) > 10n * scale;
    if (isFirst && digit === 0n && !isHigh) exponent--;
    else digits += digit;
    if (isFirst && (wantsTwoDigits || exponent < -3 || exponent >= 8)) isLow = isHigh = false;
  }
  const excess = wrap(2n * rest - 10n * scale);
  const roundsUp = isHigh && (!isLow || excess > 0n || (excess === 0n && /[13579]$/.test(digits)));
  if (!roundsUp) return { digits, point: exponent + 1 };
  const raised = String(BigInt(digits) + 1n).padStart(digits.length, '0');
  return {
    digits: raised.slice(0, digits.length),
    point: exponent + 1 + raised.length - digits.length,
  };
}

function signOf(value: number): string {
  return value < 0 || Object.is(value, -0) ? '-' : '';
}

export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return `${signOf(value)}0.0`;
  const { digits, point } = decimalOf(Math.abs(value), false);
  const split = (at: number): string =>
    `${signOf(value)}${digits.slice(0, at).padEnd(at, '0')}.${digits.slice(at) || '0'}`;
  if (point > 0 && point < 8) return split(point);
  if (point <= 0 && point > -3) return `${signOf(value)}0.${'0'.repeat(-point)}${digits}`;
  return `${split(1)}E${point - 1}`;
}

/** A finite double for `%f`. Java rounds its decimal digits half up, and not its exact value. */
export function fixedText(value: number, places: number): string {
  const { digits, point } =
    value === 0 ? { digits: '0', point: 1 } : decimalOf(Math.abs(value), true);
  const kept = point + places;
  const head = kept > 0 ? digits.slice(0, kept).padEnd(kept, '0') : '0';
  const text = String(BigInt(head) + ((digits[kept] ?? '0') >= '5' ? 1n : 0n)).padStart(
    places + 1,
    '0',
  );
  return signOf(value) + (places === 0 ? text : `${text.slice(0, -places)}.${text.slice(-places)}`);
}

/** A primitive or a constant string, as `String.valueOf` gives it. */
export function primitiveText(value: Constant, type: Type): string {
  if (type === DOUBLE) return doubleText(Number(value));
  return type === CHAR ? String.fromCharCode(Number(value)) : String(value);
}
