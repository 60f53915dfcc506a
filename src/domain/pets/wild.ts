// Who a pet meets in the wild. These figures are tuned by `npm run bench:pets`; the rules never are.
import { pick, randomInt, type Random } from '../random.js';
import { xpForLevel } from './cute-creature.js';
import { EVOLUTION_LEVEL } from './evolvable-cute-creature.js';
import type { Species } from './species.js';

/** A wild creature is this many levels below the pet at most. */
const MOST_LEVELS_BELOW = 3;
/** Its share of its species' HP. */
const FRAILTY = 0.9;
/** The same against a level 1 pet, which meets nobody of a lower level. */
const FIRST_FRAILTY = 0.8;

/** In the wild, a server's own species is held to about the strength of those that ship. */
const FAIR = { hp: [34, 54], attack: [4, 6], xpValue: [140, 160], hpTimesAttack: 225 } as const;

/** What the simulation finds, for estimates. */
const TYPICAL = { winRate: 0.78, xpValue: 150 };

export interface Wild {
  readonly species: Species;
  readonly xp: number;
}

function clamp(value: number, [low, high]: readonly [number, number]): number {
  return Math.min(high, Math.max(low, value));
}

export function meetWild(random: Random, petLevel: number, all: readonly Species[]): Wild {
  const species = pick(random, all);
  // The first levels are far apart in strength, so young pets meet closer ones.
  const mostBelow = Math.min(MOST_LEVELS_BELOW, Math.ceil(petLevel / 3), petLevel - 1);
  const level = petLevel - randomInt(random, 0, mostBelow);
  const attack = clamp(species.attack, FAIR.attack);
  const hp = Math.min(clamp(species.hp, FAIR.hp), FAIR.hpTimesAttack / attack);
  return {
    species: {
      name: species.name,
      element: species.element,
      hp: Math.round(hp * (petLevel === 1 ? FIRST_FRAILTY : FRAILTY)),
      attack,
      xpValue: clamp(species.xpValue, FAIR.xpValue),
    },
    xp: xpForLevel(level),
  };
}

/** About how many wild battles, lost ones included, take a pet with this much XP to evolution. */
export function battlesToEvolve(xp: number): number {
  let battles = 0;
  for (let level = 1; level < EVOLUTION_LEVEL; level++) {
    const toEarn = xpForLevel(level + 1) - Math.max(xp, xpForLevel(level));
    const wildLevel = Math.max(1, level - MOST_LEVELS_BELOW / 2);
    const perBattle = TYPICAL.winRate * (TYPICAL.xpValue + 10 * (wildLevel - 1));
    battles += Math.max(0, toEarn) / perBattle;
  }
  return Math.ceil(battles);
}
