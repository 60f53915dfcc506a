// Who a pet meets in the wild. These figures are tuned by `npm run bench:pets`; the rules never are.
import { xpForLevel } from '../../../exercises/pets/cute-creature.js';
import { pick, randomInt, type Random } from '../../../exercises/random.js';
import { itemAt } from '../../../platform/lists.js';
import type { Species } from './species.js';

/** A wild creature is this many levels below the pet at most. */
const MOST_LEVELS_BELOW = 3;
/** Its share of its species' HP. */
const HP_SHARE = 0.9;
/** The same against a level 1 pet, which meets nobody of a lower level. */
export const FIRST_HP_SHARE = 0.8;
/** Few, so that a forecast holds up no server, and a multiple of every number of levels met. */
const TYPICAL_COUNT = 12;

/** In the wild, a server's own species is held to about the strength of those that ship. */
const FAIR = { hp: [34, 54], attack: [4, 6], xpValue: [140, 160], hpTimesAttack: 225 } as const;

export interface Wild {
  readonly species: Species;
  readonly xp: number;
}

function clamp(value: number, [low, high]: readonly [number, number]): number {
  return Math.min(high, Math.max(low, value));
}

/** The first levels are far apart in strength, so young pets meet closer ones. */
function mostLevelsBelow(petLevel: number): number {
  return Math.min(MOST_LEVELS_BELOW, Math.ceil(petLevel / 3), petLevel - 1);
}

function formMetAt(petLevel: number, species: Species): Species {
  return wildForm(species, petLevel === 1 ? FIRST_HP_SHARE : HP_SHARE);
}

export function meetWild(random: Random, petLevel: number, all: readonly Species[]): Wild {
  const species = formMetAt(petLevel, pick(random, all));
  return { species, xp: xpForLevel(petLevel - randomInt(random, 0, mostLevelsBelow(petLevel))) };
}

/** A dozen of those whom `meetWild` can draw, spread evenly over their strengths and levels. */
export function typicalWilds(petLevel: number, all: readonly Species[]): Wild[] {
  const ranked = all
    .map((each) => formMetAt(petLevel, each))
    .sort((a, b) => a.hp * a.attack - b.hp * b.attack);
  return Array.from({ length: TYPICAL_COUNT }, (_, index) => ({
    species: itemAt(ranked, Math.floor(((index + 0.5) * ranked.length) / TYPICAL_COUNT)),
    xp: xpForLevel(petLevel - (index % (mostLevelsBelow(petLevel) + 1))),
  }));
}

/** A species as it is met in the wild: of fair strength, and with this share of its HP. */
export function wildForm(species: Species, hpShare: number): Species {
  const attack = clamp(species.attack, FAIR.attack);
  const hp = Math.min(clamp(species.hp, FAIR.hp), FAIR.hpTimesAttack / attack);
  return {
    name: species.name,
    element: species.element,
    hp: Math.round(hp * hpShare),
    attack,
    xpValue: clamp(species.xpValue, FAIR.xpValue),
  };
}
