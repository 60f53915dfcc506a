// How a war with new types ends. Nothing can foretell what their classes will do, so it is tried.
import type { GearItem } from '../../../exercises/war/gear.js';
import type { MagicalCreature } from '../../../exercises/war/magical-creature.js';
import { fighterOf, JavaCreature } from '../types/java-creature.js';
import type { Fighter, Ruling } from '../types/ruling.js';

const TRUCE = { perPair: 10, least: 50, most: 2000 };
const MOST_PAIRS_TRIED = 300;
const MOVES_BETWEEN_TRIES = 10;

/** After so many moves in a row without a fall, the survivors make a truce. */
export function movesToTruce(survivors: number): number {
  const moves = TRUCE.perPair * survivors * (survivors - 1);
  return Math.min(TRUCE.most, Math.max(TRUCE.least, moves));
}

/** It depends on the war alone, so a war ends on the same move however its runs are cut. */
export function isTimeToTry(quietMoves: number, survivors: number, ofNewTypes: number): boolean {
  if (2 * survivors * ofNewTypes > MOST_PAIRS_TRIED) return false;
  return quietMoves === 1 || quietMoves % MOVES_BETWEEN_TRIES === 0;
}

function withEachGear(creature: MagicalCreature, item: GearItem | null): Fighter[] {
  const fighter = fighterOf(creature);
  return item ? [true, false].map((hasGear) => ({ ...fighter, hasGear })) : [fighter];
}

/** Whether an attack with a new type, and with any gear, would fell its victim or change a field. */
export function couldChange(
  survivors: readonly MagicalCreature[],
  rule: (attacker: Fighter, victim: Fighter) => Ruling,
): boolean {
  const changes = (attacker: MagicalCreature, victim: MagicalCreature): boolean =>
    withEachGear(attacker, attacker.gearToAttack()).some((armed) =>
      withEachGear(victim, victim.gearToDefend()).some((each) => rule(armed, each).isChange),
    );
  return survivors
    .filter((each) => each instanceof JavaCreature)
    .some((one) =>
      survivors.some((other) => other !== one && (changes(other, one) || changes(one, other))),
    );
}
