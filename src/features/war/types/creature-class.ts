// The types that are written in Java. Nothing here loads the engine.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { memoize } from 'es-toolkit/function';
import { CREATURE_TYPES, type CreatureType } from '../../../exercises/war/create-creature.js';
import { MAX_FIELD_CHARACTERS } from '../../../platform/discord/reply.js';
import { packagePath } from '../../../platform/package-root.js';
import { phrase, type Value } from '../../../platform/text/phrase.js';
import { isLabel } from '../../../platform/text/typing.js';

export const TYPE_LIMITS = {
  /** A server's own. */
  types: 50,
  /** So that a modal can edit every class. */
  characters: MAX_FIELD_CHARACTERS,
  name: 24,
  /** The characters that a field keeps from one move to the next. */
  text: 200,
  steps: 10_000,
  /** The attacks that a type must survive in its trials to count as one that cannot be defeated. */
  trialAttacks: 100,
} as const;

export type Parent = CreatureType | 'MagicalCreature';

export const PARENTS: readonly Parent[] = ['MagicalCreature', ...CREATURE_TYPES];

/** One version of a type. */
export interface CreatureClass {
  /** It follows from the code. */
  readonly id: string;
  readonly name: string;
  readonly parent: Parent;
  /** Whether it fell in its trials. */
  readonly isMortal: boolean;
  readonly isShipped: boolean;
  readonly code: string;
}

/** The types in data/java/types, each with its sample creature. */
export const SHIPPED = {
  Troll: { parent: 'MagicalCreature', icon: '🧌', name: 'Boulder', color: 'mossy', age: 140 },
  Phoenix: { parent: 'MagicalCreature', icon: '🔥', name: 'Solara', color: 'scarlet', age: 499 },
  Vampire: { parent: 'MagicalCreature', icon: '🧛', name: 'Vesper', color: 'pale', age: 412 },
  Medusa: { parent: 'MagicalCreature', icon: '🐍', name: 'Slate', color: 'jade', age: 260 },
  Hydra: { parent: 'MagicalCreature', icon: '🐲', name: 'Lerna', color: 'teal', age: 180 },
  Knight: { parent: 'Elf', icon: '🏇', name: 'Sir Bram', color: 'silver', age: 34 },
  Ghost: { parent: 'MagicalCreature', icon: '👻', name: 'Wisp', color: 'white', age: 333 },
  Unicorn: { parent: 'Genie', icon: '🦄', name: 'Glimmer', color: 'pearl', age: 88 },
} as const;

export type ShippedType = keyof typeof SHIPPED;

export const SHIPPED_TYPES = Object.keys(SHIPPED) as ShippedType[];

export const SHIPPED_SAMPLES = SHIPPED_TYPES.map((type) => {
  const { name, color, age } = SHIPPED[type];
  return { name, type, color, age };
});

/** What a creature of a server's own type is like when nobody has said. */
export const PLAIN = { color: 'grey', age: 100 };

/** The types that every server has. */
export const BUILT_IN_TYPES: readonly string[] = [...CREATURE_TYPES, ...SHIPPED_TYPES];

export function isOneOfFour(type: string): type is CreatureType {
  return (CREATURE_TYPES as readonly string[]).includes(type);
}

export function isShipped(type: string): type is ShippedType {
  return Object.hasOwn(SHIPPED, type);
}

/** The built-in types have names in each language. Any other is called by its class's name. */
export function typeName(type: string): Value {
  return BUILT_IN_TYPES.includes(type) ? phrase(`war-type-${type}`) : type;
}

/** The shipped type that has this name in one of the languages. */
export function shippedCalled(typed: string): ShippedType | undefined {
  return SHIPPED_TYPES.find((type) => isLabel(typed, phrase(`war-type-${type}`)));
}

export function idOf(code: string): string {
  return hash('sha256', code).slice(0, 24);
}

export const shippedClass = memoize((name: ShippedType): CreatureClass => {
  const code = readFileSync(packagePath('data/java/types', `${name}.java`), 'utf8');
  const { parent } = SHIPPED[name];
  return { id: idOf(code), name, parent, isMortal: true, isShipped: true, code };
});
