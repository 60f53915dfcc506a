import { itemAt } from '../../../platform/lists.js';
import { without, type Pair, type Piece } from './board.js';
import { Layout, type Place } from './layout.js';
import { solve } from './solver.js';

/** A game since its deal or its last shuffle, which was solvable. It is plain data, for a worker. */
export interface Puzzle {
  readonly places: readonly Place[];
  readonly start: readonly Piece[];
  readonly taken: readonly Pair[];
}

export interface Lost {
  readonly kind: 'lost';
  readonly pairsBack: number;
  /** False if time ran out on a later position that may be winnable too. */
  readonly isLatest: boolean;
}

export type Advice =
  { readonly kind: 'take'; readonly pair: Pair } | Lost | { readonly kind: 'unknown' };

/** A pair that keeps the game winnable or, if it is lost, how far back it was last winnable. */
export function advise({ places, start, taken }: Puzzle, isOutOfTime: () => boolean): Advice {
  const layout = new Layout('board', places);
  const solveAfter = (pairs: number): ReturnType<typeof solve> =>
    solve(layout, without(start, taken.slice(0, pairs)), isOutOfTime);

  const solution = solveAfter(taken.length);
  if (solution === 'unknown') return { kind: 'unknown' };
  if (solution !== 'unsolvable') return { kind: 'take', pair: itemAt(solution, 0) };

  // Once lost a game stays lost, so the turning point can be found by halving.
  let [winnable, lost, isLatest] = [0, taken.length, true];
  while (lost - winnable > 1) {
    const middle = Math.floor((winnable + lost) / 2);
    const earlier = solveAfter(middle);
    if (typeof earlier === 'string') lost = middle;
    else winnable = middle;
    isLatest &&= earlier !== 'unknown';
  }
  return { kind: 'lost', pairsBack: taken.length - winnable, isLatest };
}
