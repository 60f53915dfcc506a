import { hasPair, type Pair } from './board.js';

export interface TakenPair {
  readonly pair: Pair;
  readonly season: number;
}

/** How many of a player's pairs earn points, and why the others do not. */
export interface PairCounts {
  readonly paying: number;
  readonly hinted: number;
  readonly old: number;
}

/** On any board, a pair earns nothing if a hint ever gave it, or if it is from an earlier season. */
export function countPairs(
  taken: readonly TakenPair[],
  hints: readonly Pair[],
  season: number,
): PairCounts {
  const unaided = taken.filter(({ pair }) => !hasPair(hints, pair));
  const paying = unaided.filter((each) => each.season === season).length;
  return { paying, hinted: taken.length - unaided.length, old: unaided.length - paying };
}
