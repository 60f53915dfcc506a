import { distance } from 'fastest-levenshtein';
import { Refusal } from './refusal.js';

/** Characters that take no room, or that reverse the text after them. Joiners stay, for emoji. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** Text as one trimmed line, with single spaces and nothing invisible. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
}

/** Two names are the same name when their keys are equal. */
export function nameKey(name: string): string {
  return tidy(name).toUpperCase().toLowerCase();
}

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

/** Cuts text to `limit` UTF-16 units, never inside a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}

export interface Named {
  readonly name: string;
}

/** The items whose names are not among the others'. */
export function withoutNames<T extends Named>(items: readonly T[], others: readonly Named[]): T[] {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  return items.filter(({ name }) => !taken.has(nameKey(name)));
}

/** What somebody typed, ready to be repeated back to them. */
export function quoted(text: string): string {
  return `"${shorten(tidy(text), 50)}"`;
}

export function formatNumber(value: number): string {
  return Math.abs(value) < 1000 ? String(value) : value.toLocaleString('en');
}

/** `1 move`, `2,000 moves`. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The candidate that `typed` is probably a misspelling of. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  const key = nameKey(shorten(typed, 100));
  let best: string | undefined;
  let limit = Math.max(2, Math.floor(key.length / 3));
  for (const candidate of candidates) {
    const edits = distance(key, nameKey(candidate));
    if (edits <= limit && edits < key.length) [best, limit] = [candidate, edits - 1];
  }
  return best;
}

/**
 * The item with this name, in any letter case.
 * @throws Refusal that offers the nearest name, or else the `advice`.
 */
export function findNamed<T extends Named>(
  items: readonly T[],
  name: string,
  what: string,
  advice: string,
): T {
  const key = nameKey(name);
  const found = items.find((item) => nameKey(item.name) === key);
  if (found) return found;
  const guess = nearest(
    name,
    items.map((item) => item.name),
  );
  const help = guess === undefined ? advice : `Did you mean ${guess}?`;
  throw new Refusal(`There is no ${what} called ${quoted(name)}. ${help}`);
}
