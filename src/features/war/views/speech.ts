// The bot's own words are in the reader's language. What a server's own type adds stays as printed.
import { once } from 'es-toolkit/function';
import { phrase, type Phrase, type Value } from '../../../platform/text/phrase.js';
import { anyWordOf } from '../../../platform/text/typing.js';
import { inEnglish, type Translator } from '../../../platform/text/words.js';
import { sampleRoster } from '../roster-table.js';
import type { RosterEntry } from '../rules/roster-entry.js';
import type { CreatureRecord } from '../store/creature-store.js';
import {
  BUILT_IN_TYPES,
  isShipped,
  PLAIN,
  SHIPPED,
  SHIPPED_SAMPLES,
  typeName,
  type Parent,
} from '../types/creature-class.js';

/** What the exercise's classes say, which any type can inherit. */
const INHERITED: readonly string[] = [
  'no-license',
  'too-young',
  'immortal',
  'shield',
  'no-wand',
  'fellow-genie',
];

/** In English, each is exactly what its class prints, which is what the record stores. */
const SAYINGS = [
  ...INHERITED,
  'troll-hurt',
  'troll-falls',
  'phoenix',
  'vampire-bites',
  'vampire-escapes',
  'medusa-stares',
  'medusa-fears',
  'hydra-bites',
  'hydra-heads',
  'knight-fights',
  'knight-spares',
  'ghost-hides',
  'ghost-found',
  'unicorn-glows',
  'unicorn-spares',
];

const english = once(() => {
  const sayings = new Map(SAYINGS.map((name) => [inEnglish()(`war-says-${name}`), name]));
  return { sayings, pattern: new RegExp(anyWordOf([...sayings.keys()]), 'gu') };
});

/** What a creature of this type printed, as plain text. */
export function spoken(t: Translator, type: string, printed: string): string {
  const isBuiltIn = BUILT_IN_TYPES.includes(type);
  const { sayings, pattern } = english();
  return printed.replace(pattern, (words) => {
    const name = sayings.get(words);
    return name && (isBuiltIn || INHERITED.includes(name)) ? t.plain(`war-says-${name}`) : words;
  });
}

/** A color that staff typed stays as they typed it. */
export function colorName({ name, type, color, age }: RosterEntry): Value {
  const isPlain = !BUILT_IN_TYPES.includes(type) && color === PLAIN.color && age === PLAIN.age;
  const isSample = [...sampleRoster(), ...SHIPPED_SAMPLES].some(
    (each) => each.name === name && each.color === color,
  );
  return isPlain || isSample ? phrase(`war-color-${color}`) : color;
}

/** The `toString()` of a built-in type. */
export function selfDescription(t: Translator, creature: CreatureRecord): string {
  const { type } = creature;
  const kind = isShipped(type) && type !== 'Unicorn' ? SHIPPED[type].parent : type;
  return t.show(toStringOf(kind, creature));
}

/** The `toString()` of a server's own type, as plain text. Only what it inherits is translated. */
export function ownDescription(
  t: Translator,
  creature: CreatureRecord,
  parent: Parent,
  returned: string,
): string {
  const inherited = toStringOf(parent, creature);
  return returned.replace(inEnglish().show(inherited), () => t.plain.show(inherited));
}

/** What the method of the class `kind` returns for this creature. */
function toStringOf(kind: string, creature: CreatureRecord): Phrase {
  const { name, type, age, hasGear } = creature;
  const start = phrase('war-self', {
    name,
    color: colorName(creature),
    type: typeName(type),
    age: String(age),
  });
  if (kind === 'MagicalCreature') return start;
  return phrase(`war-self-${kind}`, { start, gear: hasGear ? 'held' : 'none' });
}
