// What playing the arena well means, found by playing its rounds.
import { range, sum } from 'es-toolkit/math';
import type { Random } from '../../src/exercises/random.js';
import type { CreatureType } from '../../src/exercises/war/create-creature.js';
import { ARENA_TYPES, playRound, type Entrant } from '../../src/features/war/arena/round.js';
import { itemAt } from '../../src/platform/lists.js';

/** For each of `ARENA_TYPES`, a share of picks or a mean of points. */
type ByType = readonly number[];

/** Members pick knowing whether they are equipped, so each half of the class has figures of its own. */
export interface ByGear {
  readonly equipped: ByType;
  readonly bare: ByType;
}

export interface Crowd {
  readonly size: number;
  readonly equippedShare: number;
  readonly picks: ByGear;
}

/** So many entries give each type's mean to within about half a point. */
const ENTRIES_AN_ESTIMATE = 3000;
const LEARNING_STEPS = 200;
/** How fast picks move towards what pays: by this share for each point. */
const LEARNING_RATE = 0.05;
/** Every pick is tried now and then, so that it has a mean. */
const TRIAL_SHARE = 0.02;

export const EVEN: ByType = ARENA_TYPES.map(() => 1 / ARENA_TYPES.length);

export function normalised(weights: ByType): ByType {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function drawType(random: Random, shares: ByType): CreatureType {
  let left = random();
  return itemAt(
    ARENA_TYPES,
    shares.findIndex((share) => (left -= share) < 0),
  );
}

/** What each pick earns on average in this crowd. */
export function meanPoints(random: Random, crowd: Crowd, entries = ENTRIES_AN_ESTIMATE): ByGear {
  const entrant = (): Entrant => {
    const isEquipped = random() < crowd.equippedShare;
    const shares = isEquipped ? crowd.picks.equipped : crowd.picks.bare;
    return { isEquipped, type: drawType(random, random() < TRIAL_SHARE ? EVEN : shares) };
  };
  const scorecards = range(Math.ceil(entries / crowd.size)).flatMap(() =>
    playRound(range(1, crowd.size + 1).map(entrant), random).scorecards.slice(0, crowd.size),
  );
  const means = (isEquipped: boolean): ByType =>
    ARENA_TYPES.map((type) => {
      const alike = scorecards.filter(
        (scorecard) => scorecard.type === type && scorecard.isEquipped === isEquipped,
      );
      return sum(alike.map(({ points }) => points)) / Math.max(1, alike.length);
    });
  return { equipped: means(true), bare: means(false) };
}

/** Shifts picks towards whatever pays more. */
export function favouring(shares: ByType, points: ByType, rate: number): ByType {
  return normalised(shares.map((share, index) => share * Math.exp(rate * itemAt(points, index))));
}

export interface GoodPlay {
  /** Of all entrants. */
  readonly shares: ByType;
  /** How many points a round a member could still gain by picking otherwise. Near 0 if all play well. */
  readonly gainLeft: number;
}

/** Lets a crowd learn from its points until no pick is better than the others that are in use. */
export function goodPlay(random: Random, size: number, equippedShare: number): GoodPlay {
  let picks: ByGear = { equipped: EVEN, bare: EVEN };
  const history = range(LEARNING_STEPS).map(() => {
    const points = meanPoints(random, { size, equippedShare, picks });
    return (picks = {
      equipped: favouring(picks.equipped, points.equipped, LEARNING_RATE),
      bare: favouring(picks.bare, points.bare, LEARNING_RATE),
    });
  });
  // The picks circle the balance, so their mean is taken, once they have had time to reach it.
  const late = history.slice(LEARNING_STEPS / 2);
  const meanOf = (gear: keyof ByGear): ByType =>
    normalised(EVEN.map((_, index) => sum(late.map((each) => itemAt(each[gear], index)))));
  const settled = { equipped: meanOf('equipped'), bare: meanOf('bare') };
  const points = meanPoints(
    random,
    { size, equippedShare, picks: settled },
    30 * ENTRIES_AN_ESTIMATE,
  );
  const overall = (of: (gear: keyof ByGear) => number): number =>
    equippedShare * of('equipped') + (1 - equippedShare) * of('bare');
  const earned = (gear: keyof ByGear): number =>
    sum(settled[gear].map((share, index) => share * itemAt(points[gear], index)));
  return {
    shares: EVEN.map((_, index) => overall((gear) => itemAt(settled[gear], index))),
    gainLeft: overall((gear) => Math.max(...points[gear]) - earned(gear)),
  };
}
