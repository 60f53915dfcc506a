import { BoardGame } from '../board-game.js';
import { countPairs, type PairCounts } from '../rules/earnings.js';
import type { Layout } from '../rules/layout.js';
import type { SoloDeal, SoloRecord } from './store.js';

const POINTS_A_PAIR = 1;
export const BONUS_WITHOUT_HINTS = 5;

/** A member's own game of the day's deal. */
export class SoloGame extends BoardGame {
  constructor(
    readonly record: SoloRecord,
    readonly deal: SoloDeal,
    layout: Layout,
  ) {
    super(layout, deal.faces, record.moves);
  }

  countsIn(season: number): PairCounts {
    return countPairs(this.record.moves, this.record.hinted, season);
  }

  /** What it earns if it is cleared in this season. */
  worthIn(season: number): number {
    const bonus = this.record.hints === 0 ? BONUS_WITHOUT_HINTS : 0;
    return this.countsIn(season).paying * POINTS_A_PAIR + bonus;
  }
}
