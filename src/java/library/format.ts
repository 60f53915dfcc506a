// `printf` and `String.format`, as in an English locale.
import { BOOLEAN, CHAR, DOUBLE, INT, LONG } from '../check/model.js';
import { unboxed } from '../check/types.js';
import { hasHiddenClass } from '../run/checks.js';
import type { Machine } from '../run/machine.js';
import { binaryName, type Box, type JavaObject } from '../run/values.js';
import { fixedText } from './decimals.js';
import { STEPS_PER_DOUBLE, stringOf, type Reference } from './objects.js';
import { read, requireSettled } from './texts.js';

const PIECE = /[^%]+|%(\d+\$)?([-#+ 0,(<]*)(?!0)(\d*)(?:\.(\d+))?([a-zA-Z%])|%(.?)/gs;
const CONVERSIONS = /[bBhHsScCdoxXeEgGfaAtTn%]/;
/** The conversions that the engine has, and the flags that it has for each. */
const FLAGS: Record<string, string> = {
  s: '-',
  S: '-',
  b: '-',
  c: '-',
  d: '-0,+',
  x: '-0',
  X: '-0',
  f: '-0,+',
  n: '',
  '%': '',
};
const MAX_PLACES = 1000;

interface Specifier {
  readonly text: string;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | null;
  readonly conversion: string;
}

function pieceOf(m: Machine, match: RegExpMatchArray): string | Specifier {
  const [text, index, flags = '', width = '', places, conversion, stray] = match;
  m.meter.step(12);
  if (!text.startsWith('%')) return text;
  if (!conversion || !CONVERSIONS.test(conversion)) {
    m.raise('UnknownFormatConversionException', `Conversion = '${conversion ?? (stray || '%')}'`);
  }
  const allowed = FLAGS[conversion];
  const isOdd =
    index !== undefined ||
    allowed === undefined ||
    [...flags].some((flag, at) => !allowed.includes(flag) || flags.indexOf(flag) < at) ||
    (flags.includes('-') && flags.includes('0')) ||
    (width === '' ? /[-0]/.test(flags) : allowed === '' || width.length > 9) ||
    (places !== undefined && (allowed === '' || Number(places) > MAX_PLACES));
  if (isOdd) m.lack('argument', text.slice(0, 20));
  const precision = places === undefined ? null : Number(places);
  if (precision !== null && /[cdxX]/.test(conversion))
    m.raise('IllegalFormatPrecisionException', String(precision));
  return { text, flags, width: Number(width), precision, conversion };
}

/** Adds the sign, the commas and the zeros that the flags ask for. */
function decorated(number: string, { flags, width }: Specifier): string {
  const [, minus = '', whole = '', rest = ''] = /^(-?)(\d*)(.*)$/.exec(number) ?? [];
  const sign = minus || (flags.includes('+') && number !== 'NaN' ? '+' : '');
  const digits = (flags.includes(',') ? whole.replace(/\B(?=(\d{3})+$)/g, ',') : whole) + rest;
  return sign + (flags.includes('0') && whole ? digits.padStart(width - sign.length, '0') : digits);
}

function converted(m: Machine, specifier: Specifier, arg: JavaObject): string {
  const { conversion, precision, flags, width } = specifier;
  const type = unboxed(arg.type);
  const { value } = arg as Box;
  if (/s/i.test(conversion))
    return stringOf(m, arg)?.text ?? m.lack('argument', `${specifier.text} null`);
  if (conversion === 'b') return String(type !== BOOLEAN || value);
  if (conversion === 'c' && type === CHAR) return String.fromCharCode(Number(value));
  if (conversion === 'c' && type === INT) {
    return Number(value) >>> 0 > 0x10ffff
      ? m.lack('argument', `%c ${value}`)
      : String.fromCodePoint(Number(value));
  }
  if (conversion === 'f' && type === DOUBLE) {
    m.meter.step(STEPS_PER_DOUBLE + (precision ?? 0));
    return decorated(
      Number.isFinite(value) ? fixedText(Number(value), precision ?? 6) : String(value),
      specifier,
    );
  }
  if (/[dxX]/.test(conversion) && (type === INT || type === LONG)) {
    if (conversion === 'd') return decorated(String(value), specifier);
    return BigInt.asUintN(type === INT ? 32 : 64, BigInt(value))
      .toString(16)
      .padStart(flags.includes('0') ? width : 0, '0');
  }
  const message = `${conversion.toLowerCase()} != ${binaryName(arg.type)}`;
  m.raise('IllegalFormatConversionException', hasHiddenClass(arg) ? undefined : message);
}

function filled(m: Machine, specifier: Specifier, arg: Reference): string {
  const { conversion, precision, flags, width } = specifier;
  m.meter.expectText(width);
  let text = arg ? converted(m, specifier, arg) : conversion === 'b' ? 'false' : 'null';
  m.meter.work(width + text.length);
  if (precision !== null && (!arg || conversion !== 'f')) text = text.slice(0, precision);
  if (/[SX]/.test(conversion)) text = requireSettled(m, text).toUpperCase();
  return flags.includes('-') ? text.padEnd(width) : text.padStart(width);
}

/** Java reads the whole pattern first, and then writes piece by piece until one fails. */
export function format(
  m: Machine,
  pattern: Reference,
  args: Reference,
  write: (piece: string) => void,
): void {
  const pieces = Array.from(read(m, pattern).matchAll(PIECE), (match) => pieceOf(m, match));
  let next = 0;
  for (const piece of pieces) {
    if (typeof piece === 'string') write(piece);
    else if (piece.conversion === 'n') write('\n');
    else if (piece.conversion === '%') write('%');
    else if (args && next >= args.cells.length)
      m.raise('MissingFormatArgumentException', `Format specifier '${piece.text}'`);
    else write(filled(m, piece, (args?.cells[next++] ?? null) as Reference));
  }
}
