import { MINUTE } from '../../classroom/calendar.js';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { findNamed } from '../../platform/text/lookup.js';
import { quoted } from '../../platform/text/names.js';
import { phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { SharedGame } from './shared-game.js';
import type { Pair } from './rules/board.js';
import type { Layout } from './rules/layout.js';
import type { BoardRecord, BoardStore, ChannelKey } from './store/board-store.js';

const IDLE_AFTER = 15 * MINUTE;
/** A pick from a younger picture has only lost a race, and the winner's picture is on its way. */
const OLD_PICTURE_AFTER = MINUTE;

/** What could spoil a game for its other players. */
type SpoilingAction = 'undo' | 'redo' | 'shuffle' | 'restart' | 'replace';

/** The help that a tournament does without. */
type Aid = 'hints' | 'undo' | 'redo' | 'shuffle' | 'restart';

/** The board that a button was made for, and its version if the button must not be stale. */
export interface BoardKey {
  readonly board?: string;
  readonly version?: number;
}

/** Where the channels' boards are kept, and who may do what to them. */
export class Boards {
  constructor(
    private readonly store: BoardStore,
    private readonly classroom: Classroom,
    readonly layouts: readonly Layout[],
  ) {}

  layoutNamed(name: string): Layout {
    return findNamed(this.layouts, name, {
      cause: phrase('mahjong-no-layout', { typed: quoted(name) }),
      advice: phrase('mahjong-pick-layout'),
    });
  }

  find(channel: ChannelKey): SharedGame | undefined {
    const record = this.store.find(channel);
    return record && this.#gameOf(record);
  }

  /** @throws Refusal if the channel has no board, or not the one that `key` names. */
  load(channel: ChannelKey, { board, version }: BoardKey = {}): SharedGame {
    const game = this.find(channel);
    if (!game) throw new Refusal('mahjong-no-board');
    if (board !== undefined && board !== game.record.id) {
      throw new Refusal('mahjong-board-replaced');
    }
    if (version !== undefined && version !== game.record.version) {
      throw new Refusal('mahjong-board-changed');
    }
    return game;
  }

  /** The same, for a board that must still have tiles on it. */
  loadUnfinished(channel: ChannelKey, key?: BoardKey): SharedGame {
    const game = this.load(channel, key);
    if (!game.board.isClear) return game;
    throw new Refusal('mahjong-board-clear');
  }

  /** Stores a change, as the board's next version. */
  update(caller: Caller, { record }: SharedGame, change: Partial<BoardRecord>): SharedGame {
    const touchedAt = this.classroom.playTime(caller);
    const next = { ...record, ...change, version: record.version + 1, touchedAt };
    this.store.save(next);
    return this.#gameOf(next);
  }

  /** Whether a picture of the board as it stood at `touchedAt` is both old and out of date. */
  isLongOutdated(caller: Caller, touchedAt: number): boolean {
    const record = this.store.find(caller);
    if (!record || touchedAt === record.touchedAt) return false;
    return this.classroom.playTime(caller) >= touchedAt + OLD_PICTURE_AFTER;
  }

  /** Remembers that a hint gave this pair, which then earns no points. */
  noteHint(caller: Caller, { record }: SharedGame, pair: Pair): void {
    this.store.addHint(record, caller.userId, pair);
  }

  forgetOldHints(guildId: string): void {
    this.store.dropHintsOfReplacedBoards(guildId);
  }

  /** Whether the caller may do something that could spoil the others' game. */
  mayControl(caller: Caller, { record, board }: SharedGame): boolean {
    if (caller.isStaff || caller.userId === record.starterId) return true;
    return (
      board.openPairs === 0 || this.classroom.playTime(caller) >= record.touchedAt + IDLE_AFTER
    );
  }

  /** Members may take back their own pairs. Anything else needs control of the board. */
  mayUndo(caller: Caller, game: SharedGame, steps: number): boolean {
    const last = game.played.slice(-steps);
    const areOwn = last.every(({ memberId, pair }) => pair && memberId === caller.userId);
    return areOwn || this.mayControl(caller, game);
  }

  /** @throws Refusal unless the caller may control the board. */
  requireControl(caller: Caller, game: SharedGame, action: SpoilingAction): void {
    if (this.mayControl(caller, game)) return;
    const { record } = game;
    const starter = this.classroom.nameOf(caller.guildId, record.starterId);
    throw new Refusal(
      'cause-then-advice',
      {
        cause: phrase(`mahjong-only-starter-${action}`, { starter }),
        advice: phrase('mahjong-wait-or-join', { minutes: IDLE_AFTER / MINUTE }),
      },
      this.classroom.realTime(caller.guildId, record.touchedAt + IDLE_AFTER),
    );
  }

  #gameOf(record: BoardRecord): SharedGame {
    return new SharedGame(record, this.store.steps(record), this.layoutNamed(record.layout));
  }
}

export function forbidInTournament({ isTournament }: SharedGame, aid: Aid): void {
  if (isTournament) {
    throw new Refusal(`mahjong-tournament-no-${aid}`);
  }
}
