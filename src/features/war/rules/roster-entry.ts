import { parseLabel, parseWhole } from '../../../platform/text/fields.js';
import { nearest } from '../../../platform/text/lookup.js';
import { looseKey, quoted } from '../../../platform/text/names.js';
import { list } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { vocabulary } from '../../../platform/text/typing.js';
import { BUILT_IN_TYPES, shippedCalled } from '../types/creature-class.js';

export const ROSTER_LIMITS = { creatures: 2000, name: 40, color: 30, age: 1_000_000 } as const;

const TYPES_NAMED = 16;

/** One line of a roster. */
export interface RosterEntry {
  readonly name: string;
  readonly type: string;
  readonly color: string;
  readonly age: number;
}

/** A roster line as somebody typed it. */
export interface TypedEntry {
  readonly name: string;
  readonly type: string;
  readonly color: string;
  readonly age: string | number;
}

/** @throws Refusal that names the first value that is wrong. */
export function parseEntry(typed: TypedEntry, types = BUILT_IN_TYPES): RosterEntry {
  return {
    name: parseLabel('name', typed.name, ROSTER_LIMITS.name),
    type: parseType(typed.type, types),
    color: parseLabel('color', typed.color, ROSTER_LIMITS.color),
    age: parseWhole('age', typed.age, 0, ROSTER_LIMITS.age),
  };
}

const PLURALS = [
  [/s$/, ''],
  [/es$/, ''],
  [/ves$/, 'f'],
  [/ies$/, 'y'],
] as const;

/** @throws Refusal that offers the nearest of the known types. */
export function parseType(typed: string, known: readonly string[]): string {
  const word = looseKey(typed).replace(/\.$/, '');
  const named = (key: string): string | undefined =>
    known.find((each) => each.toLowerCase() === key);
  const type =
    named(word) ??
    PLURALS.map(([plural, singular]) => named(word.replace(plural, singular))).find(Boolean) ??
    shippedCalled(typed) ??
    named(vocabulary('type').toEnglish(typed.replace(/\.$/, '')));
  if (type) return type;
  const types = list(known.slice(0, TYPES_NAMED), 'or');
  if (word === '') throw new Refusal('war-roster-type-missing', { types });
  const guess = nearest(typed, known);
  if (guess) throw new Refusal('war-roster-type-misspelt', { typed: quoted(typed), guess });
  throw new Refusal('war-roster-type-unknown', { typed: quoted(typed), types });
}
