import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { randomInt } from '../../exercises/random.js';
import { diceFromSeed, diceFromState } from '../../platform/dice.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { SharedGame } from './shared-game.js';
import { forbidInTournament, type BoardKey, type Boards } from './boards.js';
import type { BoardTile, Pair } from './rules/board.js';
import { deal, shuffle } from './rules/deal.js';
import { parsePair } from './rules/pair-names.js';
import { Scorer, type BoardReport } from './scorer.js';
import type { BoardStore, Step } from './store/board-store.js';

const DEFAULT_LAYOUT = 'sprout';
const HIGHEST_DRAWN_NUMBER = 999_999;

export interface DealOrder {
  readonly layout?: string | undefined;
  readonly number?: number | undefined;
  readonly isTournament?: boolean | undefined;
}

/** A fresh start: a new deal, or the same one again. */
export type FreshStart =
  | { readonly kind: 'restart' }
  | {
      readonly kind: 'deal';
      readonly layout: string;
      /** Null for a tournament. */
      readonly number: number | null;
    };

/** Asks before a fresh start ends a game that is under way. */
export interface FreshStartQuestion {
  readonly confirmationId: string;
  readonly start: FreshStart;
  readonly game: SharedGame;
}

/** The moves of a game that a whole channel shares. */
export class Solitaire {
  readonly #scorer: Scorer;

  constructor(
    private readonly store: BoardStore,
    private readonly classroom: Classroom,
    private readonly boards: Boards,
  ) {
    this.#scorer = new Scorer(store, classroom);
  }

  start(
    caller: Caller,
    { layout = DEFAULT_LAYOUT, number, isTournament }: DealOrder,
  ): BoardReport | FreshStartQuestion {
    if (isTournament && number !== undefined) {
      throw new Refusal('mahjong-tournament-numbered');
    }
    const drawn = randomInt(this.classroom.newDice().random, 1, HIGHEST_DRAWN_NUMBER);
    return this.#startOrAsk(caller, {
      kind: 'deal',
      layout,
      number: isTournament ? null : (number ?? drawn),
    });
  }

  /** The channel's game, stuck or not, or else a new one: for a button that only says "play". */
  join(caller: Caller): BoardReport | FreshStartQuestion {
    return this.boards.find(caller)?.isOver === false ? this.show(caller) : this.start(caller, {});
  }

  /** A new board, unless one is in play: two members may both press "New board". */
  playAgain(caller: Caller, order: DealOrder): BoardReport | FreshStartQuestion {
    const openPairs = this.boards.find(caller)?.board.openPairs ?? 0;
    return openPairs > 0 ? this.show(caller) : this.start(caller, order);
  }

  show(caller: Caller, key?: BoardKey): BoardReport {
    return this.#scorer.report(caller, this.boards.load(caller, key), { kind: 'shown' });
  }

  freeTiles(caller: Caller): readonly BoardTile[] {
    return this.boards.find(caller)?.board.free ?? [];
  }

  /** Any picture of this game will do, so long as both tiles are still there and free. */
  take(caller: Caller, pair: Pair, key: BoardKey): BoardReport {
    return this.#take(caller, this.boards.loadUnfinished(caller, key), pair);
  }

  /** A hint holds only for the position that it was worked out for. */
  takeHinted(caller: Caller, pair: Pair, { board, version }: Required<BoardKey>): BoardReport {
    const game = this.boards.loadUnfinished(caller, { board });
    game.board.check(pair);
    if (version !== game.record.version) throw new Refusal('mahjong-hint-outdated');
    return this.#take(caller, game, pair);
  }

  takeNamed(caller: Caller, first: string, second: string): BoardReport {
    const game = this.boards.loadUnfinished(caller);
    return this.#take(caller, game, parsePair(game.board, game.dealt, [first, second]));
  }

  undo(caller: Caller, key?: BoardKey, steps = 1): BoardReport {
    const game = this.boards.loadUnfinished(caller, key);
    forbidInTournament(game, 'undo');
    if (game.played.length < steps) throw new Refusal('mahjong-nothing-to-undo');
    if (!this.boards.mayUndo(caller, game, steps)) {
      this.boards.requireControl(caller, game, 'undo');
    }
    const next = this.boards.update(caller, game, { cursor: game.record.cursor - steps });
    return this.#scorer.report(caller, next, { kind: 'undone', steps });
  }

  /** The pair stays credited to whoever first took it. */
  redo(caller: Caller, key?: BoardKey): BoardReport {
    const game = this.boards.loadUnfinished(caller, key);
    forbidInTournament(game, 'redo');
    if (!game.undone) throw new Refusal('mahjong-nothing-to-redo');
    if (game.undone.shuffled) this.boards.requireControl(caller, game, 'redo');
    const next = this.boards.update(caller, game, { cursor: game.record.cursor + 1 });
    return this.#scorer.report(caller, next, { kind: 'redone' });
  }

  shuffle(caller: Caller, key?: BoardKey): BoardReport {
    const game = this.boards.loadUnfinished(caller, key);
    forbidInTournament(game, 'shuffle');
    this.boards.requireControl(caller, game, 'shuffle');
    const { record, board } = game;
    const dice = diceFromState(record.dice);
    const shuffled = shuffle(board.layout, board.pieces, dice.random);
    this.#addStep(caller, game, { pair: null, shuffled });
    const next = this.boards.update(caller, game, {
      cursor: record.cursor + 1,
      dice: dice.state(),
    });
    return this.#scorer.report(caller, next, { kind: 'shuffled' });
  }

  restart(caller: Caller): BoardReport | FreshStartQuestion {
    forbidInTournament(this.boards.load(caller), 'restart');
    return this.#startOrAsk(caller, { kind: 'restart' });
  }

  /** @throws Refusal if the board is no longer as the question described it. */
  confirmFreshStart(caller: Caller, confirmationId: string): BoardReport {
    const details = this.classroom.confirmations.answer(caller, confirmationId);
    const { key, start } = details as { key: BoardKey; start: FreshStart };
    this.boards.load(caller, key);
    return this.#startAfresh(caller, start);
  }

  #startOrAsk(caller: Caller, start: FreshStart): BoardReport | FreshStartQuestion {
    const game = this.boards.find(caller);
    const action = start.kind === 'restart' ? 'restart' : 'replace';
    if (game) this.boards.requireControl(caller, game, action);
    if (!game?.isUnderWay) return this.#startAfresh(caller, start);
    const key: BoardKey = { board: game.record.id, version: game.record.version };
    const confirmationId = this.classroom.confirmations.ask(caller, { key, start });
    return { confirmationId, start, game };
  }

  #startAfresh(caller: Caller, start: FreshStart): BoardReport {
    if (start.kind === 'deal') return this.#deal(caller, start.layout, start.number);
    this.store.dropStepsFrom(caller, 0);
    const startedAt = this.classroom.playTime(caller);
    const next = this.boards.update(caller, this.boards.load(caller), { cursor: 0, startedAt });
    return this.#scorer.report(caller, next, { kind: 'restarted' });
  }

  #deal(caller: Caller, layoutName: string, number: number | null): BoardReport {
    const layout = this.boards.layoutNamed(layoutName);
    const dice = number === null ? this.classroom.newDice() : diceFromSeed(number);
    const faces = deal(layout, dice.random).map(({ face }) => face);
    const now = this.classroom.playTime(caller);
    this.store.create({
      guildId: caller.guildId,
      channelId: caller.channelId,
      id: caller.interactionId,
      starterId: caller.userId,
      layout: layout.name,
      number,
      faces,
      dice: dice.state(),
      cursor: 0,
      version: 0,
      startedAt: now,
      touchedAt: now,
    });
    return this.#scorer.report(caller, this.boards.load(caller), { kind: 'dealt' });
  }

  #take(caller: Caller, game: SharedGame, pair: Pair): BoardReport {
    const { record } = game;
    game.board.check(pair);
    this.#addStep(caller, game, { pair, shuffled: null });
    this.classroom.ledger.notePlay(caller, 'mahjong', record.id);
    const next = this.boards.update(caller, game, { cursor: record.cursor + 1 });
    return this.#scorer.report(caller, next, { kind: 'taken', pair });
  }

  #addStep(caller: Caller, { record }: SharedGame, step: Pick<Step, 'pair' | 'shuffled'>): void {
    const { season } = this.classroom.settings(caller.guildId);
    this.store.addStep(record, { ...step, memberId: caller.userId, season });
  }
}
