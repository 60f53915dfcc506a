// The few English words that describe a creature. Each counts, or else the whole is refused.
import { CREATURE_TYPES, type CreatureType } from '../../../../exercises/war/create-creature.js';
import { Dragon } from '../../../../exercises/war/dragon.js';
import { parseWhole } from '../../../../platform/text/fields.js';
import { quoted } from '../../../../platform/text/names.js';
import { phrase } from '../../../../platform/text/phrase.js';
import { Refusal } from '../../../../platform/text/refusal.js';
import { LAB_LIMITS, type LabCreature } from '../case.js';
import { refusal, withExample } from '../refusal.js';
import { GEAR_OF, sampleOf } from './samples.js';

const YOUNG_AGE = 25;

const MEANINGS = {
  type: /^(dragon|elf|genie|goblin)$/,
  age: /\d/,
  stage: /^(young|adult|old)$/,
  gear: /^(shield|wand)$/,
  denial: /^(no|without)$/,
  color: /^(red|orange|yellow|green|blue|purple|pink|brown|black|white|gr[ae]y|gold|silver)$/,
  filler: /^(an?|the|another|with|aged?|years?)$/,
} as const;

type Kind = keyof typeof MEANINGS;

function kindOf(word: string | undefined): Kind | undefined {
  return (Object.keys(MEANINGS) as Kind[]).find((kind) => MEANINGS[kind].test(word ?? ''));
}

export function typeNamed(word: string): CreatureType | undefined {
  return CREATURE_TYPES.find((type) => type.toLowerCase() === word);
}

export function unknownAmong(words: readonly string[]): string[] {
  return words.filter((word) => kindOf(word) === undefined);
}

/** Without fillers, and without the `old` of `25 years old`. */
function telling(words: readonly string[]): string[] {
  return words
    .filter((word) => kindOf(word) !== 'filler')
    .filter((word, at, all) => word !== 'old' || kindOf(all[at - 1]) !== 'age');
}

/** `base`, changed as the words say. @throws Refusal unless they say each thing at most once. */
export function described(base: LabCreature, all: readonly string[], typed: string): LabCreature {
  const example = phrase('lab-war-example');
  const [unknown] = unknownAmong(all);
  if (unknown) throw refusal(phrase('lab-unknown-word', { word: quoted(unknown) }), example);

  const words = telling(all);
  const said = (kind: Kind): string | undefined => words.find((word) => kindOf(word) === kind);
  const [type, age, stage, gear] = [said('type'), said('age'), said('stage'), said('gear')];
  const denialAt = words.findIndex((word) => kindOf(word) === 'denial');
  const isClear =
    new Set(words.map(kindOf)).size === words.length &&
    (type === undefined || typeNamed(type) === base.type) &&
    (age === undefined || stage === undefined) &&
    (denialAt < 0 || kindOf(words[denialAt + 1]) === 'gear');
  if (!isClear) throw refusal(phrase('lab-not-one-creature', { typed: quoted(typed) }), example);

  const hasGear = gear !== undefined && denialAt < 0;
  if (hasGear && GEAR_OF[base.type] !== gear) throw new Refusal(`lab-cannot-have-${gear}`);
  return {
    ...base,
    color: said('color') ?? base.color,
    age:
      age === undefined
        ? ageAt(stage, base)
        : withExample(example, () => parseWhole('age', age, 0, LAB_LIMITS.age)),
    hasGear,
  };
}

function ageAt(stage: string | undefined, { type, age }: LabCreature): number {
  if (stage === 'young') return YOUNG_AGE;
  return stage === undefined || age >= Dragon.ADULT_AGE ? age : sampleOf(type, 'attacker').age;
}
