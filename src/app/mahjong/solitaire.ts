import type { BoardTile, Pair } from '../../domain/mahjong/board.js';
import { deal, shuffle } from '../../domain/mahjong/deal.js';
import { parsePair } from '../../domain/mahjong/pair-names.js';
import { diceFromSeed, diceFromState, randomInt } from '../../domain/random.js';
import { Refusal } from '../../domain/refusal.js';
import type { Store } from '../../store/store.js';
import { dayOf } from '../classroom/calendar.js';
import { classmate, type Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { Paid } from '../classroom/ledger.js';
import { forbidInTournament, type BoardKey, type Parlour } from './parlour.js';
import type { Sitting } from './sitting.js';

const DEFAULT_LAYOUT = 'sprout';
const DAILY_LAYOUT = 'pagoda';
const HIGHEST_DRAWN_NUMBER = 999_999;
const POINTS_A_PAIR = { usual: 1, tournament: 2 };

export interface DealOrder {
  readonly layout?: string | undefined;
  readonly number?: number | undefined;
  readonly isTournament?: boolean | undefined;
}

export type BoardEvent =
  | { readonly kind: 'dealt' | 'shown' | 'shuffled' | 'restarted' | 'redone' }
  | { readonly kind: 'undone'; readonly steps: number }
  | { readonly kind: 'taken'; readonly pair: Pair };

export interface Credit {
  readonly name: string;
  readonly pairs: number;
  /** Present only in the report of the winning move. */
  readonly paid: Paid | null;
}

/** A board, and what was just done to it. */
export interface BoardReport {
  readonly sitting: Sitting;
  readonly event: BoardEvent;
  readonly playerName: string;
  /** When it began by the real clock, pauses left out, and how long it has been played. */
  readonly startedAt: number;
  readonly elapsed: number;
  /** Who took how many pairs, once the board is clear. */
  readonly credits: readonly Credit[];
}

/** The moves of a game that a whole channel shares. */
export class Solitaire {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly parlour: Parlour,
  ) {}

  start(caller: Caller, { layout = DEFAULT_LAYOUT, number, isTournament }: DealOrder): BoardReport {
    if (isTournament && number !== undefined) {
      throw new Refusal(
        'A tournament’s deal is hidden, so it takes no number. Leave one of them out.',
      );
    }
    const drawn = randomInt(this.classroom.newDice().random, 1, HIGHEST_DRAWN_NUMBER);
    return this.#deal(caller, layout, isTournament ? null : (number ?? drawn), false);
  }

  /** The board that is in play, or else a new one: for buttons, which two members may both press. */
  join(caller: Caller, order: DealOrder = {}): BoardReport {
    const sitting = this.parlour.find(caller);
    const isInPlay = sitting && sitting.board.openPairs > 0;
    return isInPlay ? this.#report(caller, sitting, { kind: 'shown' }) : this.start(caller, order);
  }

  /** The date is the deal's number, so every server gets the same board on that date. */
  daily(caller: Caller): BoardReport {
    const today = dayOf(this.classroom.settings(caller.guildId), caller.now);
    const number = Number(today.replaceAll('-', ''));
    const sitting = this.parlour.find(caller);
    if (sitting?.record.isDaily && sitting.record.number === number && !sitting.board.isClear) {
      return this.#report(caller, sitting, { kind: 'shown' });
    }
    return this.#deal(caller, DAILY_LAYOUT, number, true);
  }

  show(caller: Caller): BoardReport {
    return this.#report(caller, this.parlour.load(caller), { kind: 'shown' });
  }

  freeTiles(caller: Caller): readonly BoardTile[] {
    return this.parlour.find(caller)?.board.free ?? [];
  }

  /** Any picture of this game will do, so long as both tiles are still there and free. */
  take(caller: Caller, pair: Pair, key: BoardKey): BoardReport {
    return this.#take(caller, this.parlour.loadUnfinished(caller, key), pair);
  }

  takeNamed(caller: Caller, first: string, second: string): BoardReport {
    const sitting = this.parlour.loadUnfinished(caller);
    return this.#take(caller, sitting, parsePair(sitting.board, sitting.dealt, [first, second]));
  }

  /** Members may take back their own pairs. Anything else is for whoever is in charge. */
  undo(caller: Caller, key?: BoardKey, steps = 1): BoardReport {
    const sitting = this.parlour.loadUnfinished(caller, key);
    forbidInTournament(sitting, 'undo');
    if (sitting.played.length < steps) throw new Refusal('There is nothing to undo. Take a pair.');
    if (
      sitting.played.slice(-steps).some(({ memberId, pair }) => !pair || memberId !== caller.userId)
    ) {
      this.parlour.requireCharge(caller, sitting, 'undo what others did');
    }
    const next = this.parlour.update(caller, sitting, { cursor: sitting.record.cursor - steps });
    return this.#report(caller, next, { kind: 'undone', steps });
  }

  /** The pair stays credited to whoever first took it. */
  redo(caller: Caller, key?: BoardKey): BoardReport {
    const sitting = this.parlour.loadUnfinished(caller, key);
    forbidInTournament(sitting, 'redo');
    if (!sitting.undone) throw new Refusal('There is nothing to redo. Take a pair.');
    if (sitting.undone.shuffled) this.parlour.requireCharge(caller, sitting, 'redo a shuffle');
    const next = this.parlour.update(caller, sitting, { cursor: sitting.record.cursor + 1 });
    return this.#report(caller, next, { kind: 'redone' });
  }

  shuffle(caller: Caller, key?: BoardKey): BoardReport {
    const sitting = this.parlour.loadUnfinished(caller, key);
    forbidInTournament(sitting, 'shuffle');
    this.parlour.requireCharge(caller, sitting, 'shuffle it');
    const { record, board } = sitting;
    const dice = diceFromState(record.dice);
    const shuffled = shuffle(board.layout, board.pieces, dice.random);
    this.store.boards.addStep(record, { memberId: caller.userId, pair: null, shuffled });
    const next = this.parlour.update(caller, sitting, {
      cursor: record.cursor + 1,
      dice: dice.state(),
    });
    return this.#report(caller, next, { kind: 'shuffled' });
  }

  restart(caller: Caller): BoardReport {
    const sitting = this.parlour.load(caller);
    forbidInTournament(sitting, 'restart');
    this.parlour.requireCharge(caller, sitting, 'restart it');
    this.store.boards.dropStepsFrom(caller, 0);
    const startedAt = this.classroom.playTime(caller);
    const next = this.parlour.update(caller, sitting, { cursor: 0, startedAt });
    return this.#report(caller, next, { kind: 'restarted' });
  }

  #deal(caller: Caller, layoutName: string, number: number | null, isDaily: boolean): BoardReport {
    const old = this.parlour.find(caller);
    if (old) this.parlour.requireCharge(caller, old, 'replace it');
    const layout = this.parlour.layoutNamed(layoutName);
    const dice = number === null ? this.classroom.newDice() : diceFromSeed(number);
    const faces = deal(layout, dice.random).map(({ face }) => face);
    const now = this.classroom.playTime(caller);
    this.store.boards.create({
      guildId: caller.guildId,
      channelId: caller.channelId,
      id: caller.interactionId,
      starterId: caller.userId,
      layout: layout.name,
      number,
      isDaily,
      faces,
      dice: dice.state(),
      cursor: 0,
      version: 0,
      startedAt: now,
      touchedAt: now,
    });
    return this.#report(caller, this.parlour.load(caller), { kind: 'dealt' });
  }

  #take(caller: Caller, sitting: Sitting, pair: Pair): BoardReport {
    const { record } = sitting;
    sitting.board.check(pair);
    this.store.boards.addStep(record, { memberId: caller.userId, pair, shuffled: null });
    this.classroom.ledger.notePlay(caller, 'mahjong', record.id);
    const next = this.parlour.update(caller, sitting, { cursor: record.cursor + 1 });
    return this.#report(
      caller,
      next,
      { kind: 'taken', pair },
      next.board.isClear ? this.#pay(caller, next) : [],
    );
  }

  /** The key is the deal itself, so that replaying it never pays a member twice. */
  #pay(caller: Caller, { record, isTournament, pairsByMember }: Sitting): (Paid | null)[] {
    const key = `board:${record.layout}:${record.number ?? record.id}`;
    const rate = isTournament ? POINTS_A_PAIR.tournament : POINTS_A_PAIR.usual;
    return pairsByMember.map(([memberId, pairs]) => {
      if (memberId === null) return null;
      const payment = { key, source: 'mahjong', amount: rate * pairs } as const;
      return this.classroom.ledger.pay(classmate(caller, memberId), payment);
    });
  }

  #report(
    caller: Caller,
    sitting: Sitting,
    event: BoardEvent,
    paid: (Paid | null)[] = [],
  ): BoardReport {
    const { guildId, startedAt, touchedAt } = sitting.record;
    const takers = sitting.board.isClear ? sitting.pairsByMember : [];
    return {
      sitting,
      event,
      playerName: caller.userName,
      startedAt: this.classroom.realTime(guildId, startedAt),
      elapsed: touchedAt - startedAt,
      credits: takers.map(([memberId, pairs], index) => ({
        name: this.classroom.nameOf(guildId, memberId),
        pairs,
        paid: paid[index] ?? null,
      })),
    };
  }
}
