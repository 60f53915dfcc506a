// Finds what somebody typed among a list of names.
import { distance } from 'fastest-levenshtein';
import { caseKey, looseKey, quoted, shorten, type Named } from './names.js';
import { list, phrase, type Phrase } from './phrase.js';
import { Refusal } from './refusal.js';

const CHOICES_SHOWN = 5;

/** The candidate that `typed` is probably a misspelling of. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  const key = looseKey(shorten(typed, 100));
  let best: string | undefined;
  let limit = Math.max(2, Math.floor(key.length / 3));
  for (const candidate of candidates) {
    const edits = distance(key, looseKey(candidate));
    if (edits <= limit && edits < key.length) [best, limit] = [candidate, edits - 1];
  }
  return best;
}

/** The items that `typed` names, by the strictest reading that finds any. */
export function withName<T>(items: readonly T[], typed: string, nameOf: (item: T) => string): T[] {
  for (const keyOf of [String, caseKey, looseKey]) {
    const key = keyOf(typed);
    const found = items.filter((item) => keyOf(nameOf(item)) === key);
    if (found.length > 0) return found;
  }
  return [];
}

const looseNames = new WeakMap<Named, string>();

/** Worked out once for each item, since a large roster is searched at every keystroke. */
export function looseNameOf(item: Named): string {
  let key = looseNames.get(item);
  if (key === undefined) looseNames.set(item, (key = looseKey(item.name)));
  return key;
}

/** The items whose names begin with `typed`. */
export function completions<T extends Named>(items: readonly T[], typed: string): T[] {
  const key = looseKey(typed);
  return key === '' ? [] : items.filter((item) => looseNameOf(item).startsWith(key));
}

/** What to say of a name that fits nothing. */
export interface NotFound {
  readonly cause: Phrase;
  /** The next step, for when no name is near enough to offer. */
  readonly advice: Phrase;
}

/**
 * The item with this name, or else the only one whose name begins so.
 * @throws Refusal that offers the names that fit or the nearest one, or else the advice.
 */
export function findNamed<T extends Named>(
  items: readonly T[],
  name: string,
  notFound: NotFound,
): T {
  const [only, another] = completions(items, name);
  return only && !another ? only : findWholeName(items, name, notFound);
}

/**
 * As `findNamed`, but it completes nothing. Use it to change or remove without asking, or a second
 * try at removing Ash would remove Ashley.
 */
export function findWholeName<T extends Named>(
  items: readonly T[],
  name: string,
  { cause, advice }: NotFound,
): T {
  const named = withName(items, name, (item) => item.name);
  if (named[0] && named.length === 1) return named[0];
  const fitting = (named.length > 0 ? named : completions(items, name)).map((item) => item.name);
  if (fitting.length > 1) {
    const more = fitting.length > CHOICES_SHOWN ? [phrase('name-another')] : [];
    const choices = list([...fitting.slice(0, CHOICES_SHOWN), ...more], 'or');
    throw new Refusal('name-fits-several', { typed: quoted(name), choices });
  }
  const guess =
    fitting[0] ??
    nearest(
      name,
      items.map((item) => item.name),
    );
  const next = guess === undefined ? advice : phrase('did-you-mean', { guess });
  throw new Refusal('cause-then-advice', { cause, advice: next });
}
