import { groupBy } from '../../platform/lists.js';
import { BoardGame } from './board-game.js';
import type { TakenPair } from './rules/earnings.js';
import type { Layout } from './rules/layout.js';
import type { BoardRecord, Step } from './store/board-store.js';

/** A channel's game, in which any member may move. */
export class SharedGame extends BoardGame {
  /** The steps that are in force. */
  readonly played: readonly Step[];
  /** The step that redo would bring back. */
  readonly undone: Step | undefined;

  constructor(
    readonly record: BoardRecord,
    steps: readonly Step[],
    layout: Layout,
  ) {
    const played = steps.slice(0, record.cursor);
    super(layout, record.faces, played);
    this.played = played;
    this.undone = steps[record.cursor];
  }

  get isTournament(): boolean {
    return this.record.number === null;
  }

  /** Whether it is cleared, or is a stuck tournament, which no shuffle can save. */
  get isOver(): boolean {
    return this.board.isClear || (this.isTournament && this.board.isStuck);
  }

  /** Whether replacing it would take away something that its players did. */
  get isUnderWay(): boolean {
    return !this.isOver && this.played.some(({ pair }) => pair);
  }

  /** How many pairs each member has taken, most first. */
  get pairsByMember(): [memberId: string | null, pairs: number][] {
    const pairs = this.played.filter(({ pair }) => pair);
    return [...groupBy(pairs, ({ memberId }) => memberId)]
      .map(([memberId, steps]): [string | null, number] => [memberId, steps.length])
      .sort((a, b) => b[1] - a[1]);
  }

  /** The pairs in force that a member took. */
  pairsOf(memberId: string | null): TakenPair[] {
    return this.played.flatMap(({ pair, season, memberId: taker }) =>
      pair && taker === memberId ? [{ pair, season }] : [],
    );
  }
}
