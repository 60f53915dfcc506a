// Plays two line-ups against each other, and rewards the winner.
import type { MemberNow } from '../../../classroom/caller.js';
import type { Random } from '../../../exercises/random.js';
import { itemAt } from '../../../platform/lists.js';
import type { Growth } from '../pet.js';
import type { Rewards } from '../rewards.js';
import { otherSide } from '../rules/battle.js';
import { creatureOf, playFight, winnerOf } from './rules.js';
import type { Candidate } from './squads.js';
import type { Fight, LineupFighter, DuelResult } from './store.js';

interface DuelSide {
  readonly member: MemberNow;
  readonly lineup: readonly Candidate[];
}

function fighterOf(candidate: Candidate, hp: number): LineupFighter {
  const { species, level, pet } = candidate;
  const { element, maxHp } = creatureOf(candidate);
  return {
    petId: pet?.id ?? null,
    species,
    element,
    isSpecial: pet?.isSpecial ?? false,
    level,
    hp,
    maxHp,
  };
}

function fightBetween(first: Candidate, second: Candidate, random: Random): Fight {
  const { hp, rounds, winner } = playFight(first, second, random);
  return { fighters: [fighterOf(first, hp[0]), fighterOf(second, hp[1])], rounds, winner };
}

/**
 * Like any duel, it is worth one creature's XP: that of the strongest one beaten. It goes to the
 * first of the winner's own pets that won its fight or, if only lent pets won, to their first.
 */
export function playDuel(
  id: string,
  sides: readonly [DuelSide, DuelSide],
  random: Random,
  rewards: Rewards,
): { result: DuelResult; growth: Growth | undefined } {
  const fights = sides[0].lineup.map((first, index) =>
    fightBetween(first, itemAt(sides[1].lineup, index), random),
  );
  const side = winnerOf(fights);
  if (side === null) return { result: { bouts: fights, prize: null }, growth: undefined };

  const [winner, loser] = [sides[side], sides[otherSide(side)]];
  const isWon = (fight: number): boolean => itemAt(fights, fight).winner === side;
  const beaten = loser.lineup.filter((_, fight) => isWon(fight));
  const xp = Math.max(...beaten.map((each) => creatureOf(each).xpValue));
  const own = winner.lineup.flatMap(({ pet }, fight) => (pet ? { pet, fight } : []));
  const { pet, fight } = own.find((each) => isWon(each.fight)) ?? itemAt(own, 0);
  const { paid, growth } = rewards.grant({
    battleId: id,
    winner: winner.member,
    loser: loser.member,
    pet,
    xp,
  });
  return { result: { bouts: fights, prize: paid && { paid, xp, bout: fight } }, growth };
}
