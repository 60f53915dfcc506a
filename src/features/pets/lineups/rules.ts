// A line-up duel: three fights, first against first and so on, played by the exercise's classes.
import { xpForLevel, type CuteCreature } from '../../../exercises/pets/cute-creature.js';
import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import type { Random } from '../../../exercises/random.js';
import { Battle, MAX_TURNS, type Side } from '../rules/battle.js';
import { raise, type Species } from '../rules/species.js';

export const LINEUP_SIZE = 3;
/** Nobody fights above this level, so a head start stops counting once a pet has evolved. */
export const TOP_LEVEL = EVOLUTION_LEVEL;
/** A fight that lasts this long is a draw. */
const MAX_ROUNDS = MAX_TURNS / 2;

/** A creature as it enters a fight. */
export interface Entrant {
  readonly species: Species;
  readonly level: number;
}

export interface FightOutcome {
  readonly hp: readonly [number, number];
  readonly rounds: number;
  readonly winner: Side | null;
}

export function creatureOf({ species, level }: Entrant): CuteCreature {
  return raise(species, xpForLevel(level));
}

/** In each round both strike at once with their best move, so both can faint. */
export function playFight(first: Entrant, second: Entrant, random: Random): FightOutcome {
  // Each strike is between fresh copies, since a creature that has fainted could not strike back.
  const strike = (side: Side): number =>
    new Battle([creatureOf(first), creatureOf(second)], random, side).play().damage;
  const [left, right] = [creatureOf(first), creatureOf(second)];
  let rounds = 0;
  while (!left.fainted && !right.fainted && rounds < MAX_ROUNDS) {
    right.takeDamage(strike(0));
    left.takeDamage(strike(1));
    rounds++;
  }
  const survivor = left.fainted ? 1 : 0;
  return {
    hp: [left.hp, right.hp],
    rounds,
    winner: left.fainted === right.fainted ? null : survivor,
  };
}

type Decided = Pick<FightOutcome, 'winner'>;

export function fightsWon(fights: readonly Decided[], side: Side): number {
  return fights.filter(({ winner }) => winner === side).length;
}

/** The side that won more fights. */
export function winnerOf(fights: readonly Decided[]): Side | null {
  const lead = fightsWon(fights, 0) - fightsWon(fights, 1);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}
