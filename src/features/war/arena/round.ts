// The arena's rules. Nothing here knows of members, days or storage.
import { range } from 'es-toolkit/math';
import { coinFlip, randomInt, shuffled, type Random } from '../../../exercises/random.js';
import { createCreature, type CreatureType } from '../../../exercises/war/create-creature.js';
import { Dragon } from '../../../exercises/war/dragon.js';
import type { MagicalCreature } from '../../../exercises/war/magical-creature.js';
import type { Rule } from '../../../exercises/war/outcome.js';
import { itemAt } from '../../../platform/lists.js';

/** From the safest pick to the one that needs most luck. */
export const ARENA_TYPES = ['Goblin', 'Elf', 'Genie', 'Dragon'] as const satisfies CreatureType[];

/** Tuned with `npm run bench:term`, so that every type is worth picking however many have gear. */
export const PRIZES: Record<CreatureType, { readonly survival: number; readonly kill: number }> = {
  Goblin: { survival: 20, kill: 0 },
  Elf: { survival: 6, kill: 0 },
  Genie: { survival: 7, kill: 10 },
  Dragon: { survival: 1, kill: 6 },
};

/** This many of the day's questions, answered right, equip a creature. */
export const RIGHT_TO_EQUIP = 2;
export const SMALLEST_FIELD = 8;
const MOVES_FOR_EACH = 2;
/** The age of a dragon that is not equipped. Age matters to no other type. */
export const YOUNG_AGE = 25;

export interface Entrant {
  readonly type: CreatureType;
  /** An elf has its shield, a genie has its wand, and a dragon is old enough to kill. */
  readonly isEquipped: boolean;
  /** The quiz was closed, so a coin settled that. */
  readonly isByCoin?: boolean;
}

/** How a round went for one creature. */
export interface Scorecard extends Entrant {
  /** Its index in the round's `scorecards`. */
  readonly place: number;
  readonly isAlive: boolean;
  readonly kills: number;
  readonly points: number;
}

export interface RoundMove {
  readonly number: number;
  /** The places of the two creatures. */
  readonly attacker: number;
  readonly victim: number;
  readonly rule: Rule;
}

export interface Round {
  /** The entrants in the order given, then the bot's own creatures. */
  readonly scorecards: readonly Scorecard[];
  readonly moves: readonly RoundMove[];
}

interface Fighter {
  readonly entrant: Entrant;
  readonly place: number;
  readonly creature: MagicalCreature;
  kills: number;
}

/** Plays one round. The same entrants and the same draws always give the same round. */
export function playRound(entrants: readonly Entrant[], random: Random): Round {
  const fighters = [...entrants, ...fillers(entrants.length, random)].map(toFighter);
  const living = [...fighters];
  const moves: RoundMove[] = [];
  while (moves.length < MOVES_FOR_EACH * fighters.length && living.length > 1) {
    // The draw of `drawAttack`, without its copy of the living, which is slow for thousands.
    const first = randomInt(random, 0, living.length - 1);
    const second = (first + randomInt(random, 1, living.length - 1)) % living.length;
    const [attacker, victim] = [itemAt(living, first), itemAt(living, second)];
    const { fell, rule } = attacker.creature.kill(victim.creature);
    moves.push({ number: moves.length + 1, attacker: attacker.place, victim: victim.place, rule });
    if (fell) {
      attacker.kills++;
      living.splice(second, 1);
    }
  }
  return { scorecards: fighters.map(scorecardOf), moves };
}

/** The bot's own creatures: the types take turns, and a coin equips each. */
function fillers(entrantCount: number, random: Random): Entrant[] {
  const types = shuffled(random, ARENA_TYPES);
  return range(entrantCount + 1, SMALLEST_FIELD + 1).map((number) => ({
    type: itemAt(types, number % types.length),
    isEquipped: coinFlip(random),
  }));
}

function toFighter(entrant: Entrant, place: number): Fighter {
  const { type, isEquipped } = entrant;
  const age = isEquipped ? Dragon.ADULT_AGE : YOUNG_AGE;
  const creature = createCreature({ name: type, type, color: 'plain', age });
  creature.equip(isEquipped);
  return { entrant, place, creature, kills: 0 };
}

/** A kill pays even if the killer falls later. */
function scorecardOf({ entrant, place, creature, kills }: Fighter): Scorecard {
  const { type } = entrant;
  const isAlive = creature.getAlive();
  const points = (isAlive ? PRIZES[type].survival : 0) + kills * PRIZES[type].kill;
  return { ...entrant, place, isAlive, kills, points };
}

export interface TypeTally {
  readonly type: CreatureType;
  readonly entered: number;
  readonly survivors: number;
}

export function tallyByType(scorecards: readonly Scorecard[]): TypeTally[] {
  return ARENA_TYPES.map((type) => {
    const ofType = scorecards.filter((each) => each.type === type);
    return {
      type,
      entered: ofType.length,
      survivors: ofType.filter(({ isAlive }) => isAlive).length,
    };
  });
}
