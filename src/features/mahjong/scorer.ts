import { classmate, type Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Paid } from '../../classroom/ledger.js';
import type { Value } from '../../platform/text/phrase.js';
import type { SharedGame } from './shared-game.js';
import type { Pair } from './rules/board.js';
import { countPairs, type PairCounts } from './rules/earnings.js';
import { dealOf, type BoardStore } from './store/board-store.js';

const POINTS_A_PAIR = { usual: 1, tournament: 2 };

export type BoardEvent =
  | { readonly kind: 'dealt' | 'shown' | 'shuffled' | 'restarted' | 'redone' }
  | { readonly kind: 'undone'; readonly steps: number }
  | { readonly kind: 'taken'; readonly pair: Pair };

export interface Credit {
  readonly name: Value;
  readonly pairs: number;
  readonly counts: PairCounts;
  /** Present only in the report of the winning move. */
  readonly paid: Paid | null;
}

/** A board, and what was just done to it. */
export interface BoardReport {
  readonly game: SharedGame;
  readonly event: BoardEvent;
  readonly playerName: string;
  /** When it began by the real clock, pauses left out, and how long it has been played. */
  readonly startedAt: number;
  readonly elapsed: number;
  readonly isPaused: boolean;
  /** Who took how many pairs, once the board is clear. */
  readonly credits: readonly Credit[];
}

/** Reports how a board stands, and pays its players at the move that clears it. */
export class Scorer {
  constructor(
    private readonly store: BoardStore,
    private readonly classroom: Classroom,
  ) {}

  report(caller: Caller, game: SharedGame, event: BoardEvent): BoardReport {
    const { record, board } = game;
    const until = board.isClear ? record.touchedAt : this.classroom.playTime(caller);
    const elapsed = until - record.startedAt;
    return {
      game,
      event,
      playerName: caller.userName,
      startedAt: caller.now - elapsed,
      elapsed,
      isPaused: this.classroom.settings(caller.guildId).pausedUntil > caller.now,
      credits: board.isClear ? this.#credits(caller, game, event.kind === 'taken') : [],
    };
  }

  #credits(caller: Caller, game: SharedGame, isJustWon: boolean): Credit[] {
    const { season } = this.classroom.settings(caller.guildId);
    return game.pairsByMember.map(([memberId, pairs]) => {
      const taken = game.pairsOf(memberId);
      const counts = countPairs(taken, this.store.hintedPairs(game.record, memberId), season);
      // A board that pays nothing is still entered, so that it counts as cleared.
      const isDue = isJustWon && memberId !== null && taken.some((step) => step.season === season);
      return {
        name: this.classroom.nameOf(caller.guildId, memberId),
        pairs,
        counts,
        paid: isDue ? this.#pay(caller, game, memberId, counts.paying) : null,
      };
    });
  }

  /** The key is the deal itself, so that replaying it never pays a member twice. */
  #pay(
    caller: Caller,
    { record, isTournament }: SharedGame,
    memberId: string,
    pairs: number,
  ): Paid {
    return this.classroom.ledger.pay(classmate(caller, memberId), {
      key: `board:${dealOf(record)}`,
      source: 'mahjong',
      amount: pairs * (isTournament ? POINTS_A_PAIR.tournament : POINTS_A_PAIR.usual),
    });
  }
}
