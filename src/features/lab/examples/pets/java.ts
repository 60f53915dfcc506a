// A pet of a case, as the Java that makes it.
import { xpForLevel } from '../../../../exercises/pets/cute-creature.js';
import { elementOfName } from '../../../../exercises/pets/element.js';
import { list, phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { LabPet, Stats } from '../case.js';
import { declaration } from '../java.js';
import { sampleOf } from './samples.js';

const MADE_UP_STATS: Stats = { hp: 40, attack: 5, xpValue: 150 };

export function statsOf({ stats }: LabPet): Stats {
  return stats ?? MADE_UP_STATS;
}

/** In the exercise the first letter gives the element, so a species with another needs another name. */
export function javaNameOf({ name, element }: LabPet): string {
  if (element === null || (/^[a-z]/i.test(name) && element === elementOfName(name))) return name;
  return sampleOf(element, 1).name;
}

export function javaFor(pet: LabPet, variable: string): string[] {
  const { hp, attack, xpValue } = statsOf(pet);
  const type = pet.element ? 'EvolvableCuteCreature' : 'CuteCreature';
  return [
    ...declaration(type, variable, [javaNameOf(pet), hp, attack, xpValue, false]),
    ...(pet.level > 1 ? [`${variable}.gainXp(${xpForLevel(pet.level)});`] : []),
  ];
}

/** Says where the values in the Java came from, if that is not plain. */
export function originNotes(pets: readonly LabPet[]): Phrase[] {
  const madeUp = [...new Set(pets.filter(({ stats }) => !stats).map(({ name }) => name))];
  return [
    ...(madeUp.length > 0
      ? [phrase('lab-made-up', { names: list(madeUp), count: madeUp.length })]
      : []),
    ...pets
      .filter((pet) => javaNameOf(pet) !== pet.name)
      .map((pet) => phrase('lab-own-element', { name: pet.name, other: javaNameOf(pet) })),
  ];
}
