/** Characters that take no room, or that reverse the text after them. Joiners stay, for emoji. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** Text that shows nothing: fillers such as U+3164, the empty Braille cell, joiners and spaces. */
const BLANK = /^[\p{Default_Ignorable_Code_Point}\u2800\u{1d159} ]*$/u;

/** The commonest text: a few words of ASCII, or one plain emoji. */
const ALREADY_TIDY = /^(?:[!-~]+(?: [!-~]+){0,9}|[\u{1f300}-\u{1faff}])?$/u;

/** Text as one trimmed line, with single spaces and nothing invisible. What looks blank is empty. */
export function tidy(text: string): string {
  return tidyStart(text, Infinity);
}

/**
 * The same, cut to `limit`. Use it for text of unknown length: the time to put accents in their
 * normal form grows with the square of their number, so the cut comes first.
 */
export function tidyStart(text: string, limit: number): string {
  if (ALREADY_TIDY.test(text)) return shorten(text, limit);
  const line = text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim();
  return BLANK.test(line) ? '' : shorten(line, limit).normalize('NFC');
}

/** A name without its capitals. These keys are stored, so they must not change. */
export function caseKey(name: string): string {
  return tidy(name).toUpperCase().toLowerCase();
}

/**
 * The one accent of a Latin or Greek letter, which people often leave out. Other marks make another
 * letter: those of Cyrillic, kana and the Indic scripts, and Vietnamese hooks, horns, dots and pairs.
 */
const OPTIONAL_ACCENT = /(?<=[a-zα-ω])(?!\u0309|\u031b|\u0323)[\u0300-\u036f](?!\p{M})/gu;

/**
 * Two names are the same name when their keys are equal. It folds capitals, accents and what keyboards
 * substitute: curly quotes, long dashes, `…`, full-width letters and other scripts' digits.
 */
export function nameKey(name: string): string {
  return folded(name, OPTIONAL_ACCENT);
}

/** A key for looking up what somebody typed. It also forgives the accents that `nameKey` keeps. */
export function looseKey(text: string): string {
  return folded(text, /[\u0300-\u036f]/g);
}

function folded(text: string, accents: RegExp): string {
  const key = caseKey(text);
  if (/^[a-z\d ]*$/.test(key)) return key;
  return key
    .replace(/[`´‘’‚‛′ʹʻʼ‹›׳]/g, "'")
    .replace(/[“”„‟″«»״]/g, '"')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(accents, '')
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/(?!\d)\p{Nd}/gu, plainDigit)
    .replaceAll('ς', 'σ');
}

/** Unicode lays out every script's digits in a run from zero to nine. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Cuts text to `limit` UTF-16 units, never inside a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}

export interface Named {
  readonly name: string;
}

/** Finds the item of the same name. A stored list may hold both `Éclair` and `eclair`, so the spelling decides first. */
export function indexByName<T extends Named>(items: readonly T[]): (name: string) => T | undefined {
  const bySpelling = new Map(items.map((item) => [caseKey(item.name), item]));
  const byName = new Map(items.map((item) => [nameKey(item.name), item]));
  return (name) => bySpelling.get(caseKey(name)) ?? byName.get(nameKey(name));
}

/** The items whose names are not among the others'. */
export function withoutNames<T extends Named>(items: readonly T[], others: readonly Named[]): T[] {
  const find = indexByName(items);
  const taken = new Set(others.map(({ name }) => find(name)));
  return items.filter((item) => !taken.has(item));
}

/** What somebody typed, ready to be repeated back to them. */
export function quoted(text: string): string {
  return `"${tidyStart(text, 50)}"`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
