import { xpForLevel } from '../../../../exercises/pets/cute-creature.js';
import { ELEMENTS } from '../../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../../exercises/pets/evolvable-cute-creature.js';
import { phrase, type Phrase } from '../../../../platform/text/phrase.js';
import { LAB_LIMITS, type LabPet, type LevelUpCase } from '../case.js';
import { nextOf, type Example, type Neighbour } from '../example.js';
import { javaFor, originNotes } from './java.js';
import { attackOf, sampleOf } from './samples.js';

const FIRST_LEVEL_UP = 2;
/** The last level with large gains. */
const LAST_LARGE_GAIN = 10;

/** The levels on each side, and one at which the rules change. */
function neighboursOf(pet: LabPet): Neighbour[] {
  const landmark = pet.level === EVOLUTION_LEVEL ? LAST_LARGE_GAIN : EVOLUTION_LEVEL;
  const levels = [...new Set([pet.level - 1, pet.level + 1, landmark])]
    .filter((level) => level >= FIRST_LEVEL_UP && level <= LAB_LIMITS.level)
    .sort((a, b) => a - b);
  return [
    ...levels.map((level): Neighbour => ({
      label: phrase('lab-try-level', { level }),
      labCase: { exercise: 'level-up', pet: { ...pet, level } },
    })),
    {
      label: phrase('lab-try-attack'),
      labCase: attackOf(pet, sampleOf(nextOf(ELEMENTS, pet.element), pet.level)),
    },
  ];
}

function evolutionNote({ element, level }: LabPet): Phrase {
  if (!element) return phrase('lab-never-evolves');
  if (level < EVOLUTION_LEVEL) return phrase('lab-evolves-later', { level: EVOLUTION_LEVEL });
  if (level > EVOLUTION_LEVEL) return phrase('lab-evolved-before', { level: EVOLUTION_LEVEL });
  return phrase('lab-evolves-now', { element: phrase(`lab-element-${element}`) });
}

/** The level-up that brought a pet to its level. At level 1 it has had none, so it gets its first. */
export function levelUp({ pet }: LevelUpCase): Example {
  const grown = { ...pet, level: Math.max(pet.level, FIRST_LEVEL_UP) };
  const { name, level } = grown;
  const before = { ...pet, level: level - 1 };
  return {
    setUp: javaFor(before, 'pet'),
    pets: { pet: before },
    action: `pet.gainXp(${xpForLevel(level) - xpForLevel(level - 1)});`,
    watched: ['getMaxHp', 'getAttackDamage', 'getXpValue', 'getElement'].map(
      (getter) => `pet.${getter}()`,
    ),
    neighbours: neighboursOf(grown),
    explain: () => ({
      title: phrase('lab-level-up', { name, level }),
      sentences: [
        ...(pet.level < FIRST_LEVEL_UP ? [phrase('lab-first-level-up')] : []),
        evolutionNote(grown),
        ...originNotes([grown]),
      ],
    }),
  };
}
