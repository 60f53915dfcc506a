import { parseLabel, parseWhole } from '../fields.js';
import { Refusal } from '../refusal.js';
import { listed, nameKey, nearest, quoted } from '../text.js';
import { Dragon } from './dragon.js';
import { Elf } from './elf.js';
import { Genie } from './genie.js';
import { Goblin } from './goblin.js';
import type { MagicalCreature } from './magical-creature.js';

const CLASSES = { Dragon, Elf, Genie, Goblin };

export type CreatureType = keyof typeof CLASSES;

export const CREATURE_TYPES = Object.keys(CLASSES) as CreatureType[];

export const ROSTER_LIMITS = { creatures: 2000, name: 40, color: 30, age: 1_000_000 } as const;

/** One line of a roster. */
export interface RosterEntry {
  readonly name: string;
  readonly type: CreatureType;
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

export function createCreature({ name, type, color, age }: RosterEntry): MagicalCreature {
  return new CLASSES[type](name, type, color, age);
}

/** @throws Refusal that names the first value that is wrong. */
export function parseEntry(typed: TypedEntry): RosterEntry {
  return {
    name: parseLabel('name', typed.name, ROSTER_LIMITS.name),
    type: parseType(typed.type),
    color: parseLabel('color', typed.color, ROSTER_LIMITS.color),
    age: parseWhole('age', typed.age, 0, ROSTER_LIMITS.age),
  };
}

function parseType(typed: string): CreatureType {
  const singular = nameKey(typed)
    .replace(/^elves$/, 'elf')
    .replace(/s$/, '');
  const type = CREATURE_TYPES.find((each) => each.toLowerCase() === singular);
  if (type) return type;
  const choices = `use ${listed(CREATURE_TYPES, 'or')}.`;
  if (singular === '') throw new Refusal(`The type is missing; ${choices}`);
  const guess = nearest(typed, CREATURE_TYPES);
  throw new Refusal(
    `${quoted(typed)} is not a type; ${guess ? `did you mean ${guess}?` : choices}`,
  );
}
