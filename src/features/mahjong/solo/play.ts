import type { AgendaItem } from '../../../classroom/hooks.js';
import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { itemAt } from '../../../platform/lists.js';
import type { Advice } from '../rules/advice.js';
import { hasPair, type Pair } from '../rules/board.js';
import type { PairCounts } from '../rules/earnings.js';
import type { SoloDays } from './days.js';
import type { SoloGame } from './game.js';
import type { OwnResult, SoloResults } from './results.js';
import type { SoloRecord } from './store.js';

export type SoloEvent =
  | { readonly kind: 'shown' | 'picked' | 'outdated' | 'hinted' | 'no-hint' }
  | { readonly kind: 'taken' | 'mismatch'; readonly pair: Pair }
  | { readonly kind: 'undone'; readonly steps: number };

/** The board that a button was made for, as it stood then. */
export interface SoloKey {
  readonly day: string;
  readonly version: number;
}

/** A member's board, and what was just done to it. */
export interface SoloReport {
  readonly game: SoloGame;
  readonly event: SoloEvent;
  readonly isToday: boolean;
  /** It is untouched, and the member has no other board, so they may not know the game. */
  readonly isFirstBoard: boolean;
  /** Present once the board is clear. */
  readonly finish: Finish | null;
}

export interface Finish {
  readonly result: OwnResult;
  readonly counts: PairCounts;
  readonly next: AgendaItem | undefined;
}

export const SOLO_AGENDA_NAME = 'daily-board';

/** The moves of a member's own daily board. A tap that no longer fits shows the board as it is. */
export class SoloPlay {
  constructor(
    private readonly classroom: Classroom,
    private readonly days: SoloDays,
    private readonly results: SoloResults,
  ) {}

  open(caller: Caller): SoloReport {
    const game = this.days.current(caller);
    // A pick from an earlier visit would turn the first tap into a second one.
    const shown = game ? this.days.save({ ...game.record, picked: null }) : this.days.begin(caller);
    return this.#report(caller, shown, { kind: 'shown' });
  }

  look(caller: Caller, day: string): SoloReport {
    return this.#report(caller, this.days.load(caller, day), { kind: 'shown' });
  }

  /** The pick is stored, so that a second tap counts even before the first one's reply has arrived. */
  tap(caller: Caller, day: string, id: number): SoloReport {
    const game = this.days.load(caller, day);
    const { free } = game.board;
    const tile = free.find((each) => each.id === id);
    if (!tile) return this.#report(caller, game, { kind: 'outdated' });
    const first = free.find((each) => each.id === game.record.picked);
    if (first && first !== tile && first.face.tile.matches(tile.face.tile)) {
      return this.#take(caller, game, [first.id, id]);
    }
    const next = this.days.save({
      ...game.record,
      picked: first === tile ? null : id,
      touchedAt: this.classroom.playTime(caller),
    });
    const isMismatch = first !== undefined && first !== tile;
    return this.#report(
      caller,
      next,
      isMismatch ? { kind: 'mismatch', pair: [first.id, id] } : { kind: 'picked' },
    );
  }

  goBack(caller: Caller, { day, version }: SoloKey, steps: number): SoloReport {
    const game = this.days.load(caller, day);
    const { moves, stepsBack } = game.record;
    if (
      version !== game.record.version ||
      game.board.isClear ||
      steps < 1 ||
      steps > moves.length
    ) {
      return this.#report(caller, game, { kind: 'outdated' });
    }
    const next = this.#change(caller, game, {
      moves: moves.slice(0, -steps),
      stepsBack: stepsBack + steps,
      advice: null,
    });
    return this.#report(caller, next, { kind: 'undone', steps });
  }

  /** A hint counts once for a position, and not at all if the solver could not answer. */
  giveHint(caller: Caller, studied: SoloGame, advice: Advice): SoloReport {
    const game = this.days.load(caller, studied.record.day);
    const { version, hints, hinted } = game.record;
    if (version !== studied.record.version || game.board.isClear) {
      return this.#report(caller, game, { kind: 'outdated' });
    }
    if (game.record.advice) return this.#report(caller, game, { kind: 'hinted' });
    if (advice.kind === 'unknown') return this.#report(caller, game, { kind: 'no-hint' });
    const isNewPair = advice.kind === 'take' && !hasPair(hinted, advice.pair);
    const next = this.#change(caller, game, {
      advice,
      hints: hints + 1,
      hinted: isNewPair ? [...hinted, advice.pair] : hinted,
    });
    return this.#report(caller, next, { kind: 'hinted' });
  }

  showWords(caller: Caller, day: string, isInWords: boolean): SoloReport {
    const next = this.#change(caller, this.days.load(caller, day), { isInWords });
    return this.#report(caller, next, { kind: 'shown' });
  }

  #take(caller: Caller, game: SoloGame, pair: Pair): SoloReport {
    const { day, moves } = game.record;
    const { season } = this.classroom.settings(caller.guildId);
    this.classroom.ledger.notePlay(caller, 'mahjong', `solo-${day}`);
    const next = this.#change(caller, game, { moves: [...moves, { pair, season }], advice: null });
    const settled = next.board.isClear ? this.#settle(caller, next, season) : next;
    return this.#report(caller, settled, { kind: 'taken', pair });
  }

  /** There is one board a day, so it needs no other limit. */
  #settle(caller: Caller, game: SoloGame, season: number): SoloGame {
    const { record } = game;
    const points = record.isPractice
      ? 0
      : this.classroom.ledger.pay(caller, {
          key: `board:solo:${record.day}`,
          source: 'mahjong',
          amount: game.worthIn(season),
          isOutsideCap: true,
        }).points;
    // Results show whole seconds, so they are ranked by those.
    const duration = Math.round((record.touchedAt - record.startedAt) / 1000) * 1000;
    return this.days.save({ ...record, points, duration });
  }

  #change(caller: Caller, { record }: SoloGame, change: Partial<SoloRecord>): SoloGame {
    const touchedAt = this.classroom.playTime(caller);
    return this.days.save({
      ...record,
      ...change,
      picked: null,
      version: record.version + 1,
      touchedAt,
    });
  }

  #report(caller: Caller, game: SoloGame, event: SoloEvent): SoloReport {
    const { record } = game;
    const isToday = record.day === this.days.today(caller);
    const result = this.results.own(record);
    const finish = result && {
      result,
      counts: game.countsIn(itemAt(record.moves, record.moves.length - 1).season),
      next: this.classroom.agenda.nextAfter(caller, SOLO_AGENDA_NAME),
    };
    const isFirstBoard = record.version === 0 && this.days.hasOnlyOneBoard(caller);
    return { game, event, isToday, isFirstBoard, finish };
  }
}
