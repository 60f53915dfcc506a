import { Refusal } from './refusal.js';
import { formatNumber, quoted, tidy } from './text.js';

/** @throws Refusal if the text is blank or longer than `limit` characters. */
export function parseLabel(what: string, typed: string, limit: number): string {
  const text = tidy(typed);
  if (text === '') throw new Refusal(`The ${what} is missing.`);
  const { length } = Array.from(text);
  if (length > limit) {
    throw new Refusal(
      `The ${what} ${quoted(text)} has ${length} characters; the most is ${limit}.`,
    );
  }
  return text;
}

/** `1.234` and `1,000` are thousands in one country and decimals in the next. */
const AMBIGUOUS = /^[1-9]\d{0,2}(\.\d{3}|,000)$/;
const GROUPED = /^\d{1,3}([,.' ’])\d{3}(\1\d{3})*$/;

/**
 * Reads a whole number as people and spreadsheets write it: `40`, `40.0`, `40,00`, `1 250`.
 * @throws Refusal if it is anything else, could be read two ways, or is out of range.
 */
export function parseWhole(
  what: string,
  typed: string | number,
  low: number,
  high: number,
): number {
  const text = tidy(String(typed)).normalize('NFKC');
  if (text === '') throw new Refusal(`The ${what} is missing.`);
  if (AMBIGUOUS.test(text)) {
    const digits = text.replace(/\D/, '');
    throw new Refusal(
      `The ${what} ${quoted(text)} can be read two ways; write digits alone, such as ${digits}.`,
    );
  }
  const whole = text.replace(/(?<=\d)[.,](0{0,2}|0{4,})$/, '');
  const digits = GROUPED.test(whole) && !whole.startsWith('0') ? whole.replace(/\D/g, '') : whole;
  const value = /^\+?\d+((\.\d+)?e\+?\d+)?$/i.test(digits) ? Number(digits) : NaN;
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw new Refusal(
    `The ${what} ${quoted(text)} is not a whole number from ${low} to ${formatNumber(high)}.`,
  );
}
