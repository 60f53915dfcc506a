// The bot's own creatures speak the reader's language. A server's own types say what they print.
import { once } from 'es-toolkit/function';
import { phrase, type Value } from '../../../platform/text/phrase.js';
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
} from '../types/creature-class.js';

/** In English, each is exactly what its class prints, which is what the record stores. */
const SAYINGS = [
  'no-license',
  'too-young',
  'immortal',
  'shield',
  'no-wand',
  'fellow-genie',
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
] as const;

const english = once(() => {
  const sayings = new Map(SAYINGS.map((name) => [inEnglish()(`war-says-${name}`), name]));
  return { sayings, pattern: new RegExp(anyWordOf([...sayings.keys()]), 'gu') };
});

/** What a creature of this type printed, as plain text. */
export function spoken(t: Translator, type: string, printed: string): string {
  if (!BUILT_IN_TYPES.includes(type)) return printed;
  const { sayings, pattern } = english();
  return printed.replace(pattern, (words) => {
    const name = sayings.get(words);
    return name ? t.plain(`war-says-${name}`) : words;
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
  const { name, type, age, hasGear } = creature;
  const kind = isShipped(type) && type !== 'Unicorn' ? SHIPPED[type].parent : type;
  const start = phrase('war-self', {
    name,
    color: colorName(creature),
    type: typeName(type),
    age: String(age),
  });
  if (kind === 'MagicalCreature') return t.show(start);
  return t(`war-self-${kind}`, { start, gear: hasGear ? 'held' : 'none' });
}
