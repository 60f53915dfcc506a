import type { Layout } from '../../domain/mahjong/layout.js';
import { Refusal } from '../../domain/refusal.js';
import { findNamed } from '../../domain/text.js';
import type { BoardRecord, ChannelKey } from '../../store/board-store.js';
import type { Store } from '../../store/store.js';
import { MINUTE } from '../classroom/calendar.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import { Sitting } from './sitting.js';

const IDLE_AFTER = 15 * MINUTE;

/** The board that a button was made for, and its version if the button must not be stale. */
export interface BoardKey {
  readonly board?: string;
  readonly version?: number;
}

/** Where the channels' boards are kept, and who may do what to them. */
export class Parlour {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    readonly layouts: readonly Layout[],
  ) {}

  layoutNamed(name: string): Layout {
    return findNamed(this.layouts, name, 'layout', 'Pick one from the list.');
  }

  find(channel: ChannelKey): Sitting | undefined {
    const record = this.store.boards.find(channel);
    return record && this.#sit(record);
  }

  /** @throws Refusal if the channel has no board, or not the one that `key` names. */
  load(channel: ChannelKey, { board, version }: BoardKey = {}): Sitting {
    const sitting = this.find(channel);
    if (!sitting) throw new Refusal('This channel has no board yet. Deal one with /mahjong start.');
    if (board !== undefined && board !== sitting.record.id) {
      throw new Refusal('That game is over. See the channel’s board with /mahjong board.');
    }
    if (version !== undefined && version !== sitting.record.version) {
      throw new Refusal('The board has changed since then. See it as it is with /mahjong board.');
    }
    return sitting;
  }

  /** The same, for a board that must still have tiles on it. */
  loadUnfinished(channel: ChannelKey, key?: BoardKey): Sitting {
    const sitting = this.load(channel, key);
    if (!sitting.board.isClear) return sitting;
    throw new Refusal('That game is over: the board is clear. Deal another with /mahjong start.');
  }

  /** Stores a change, as the board's next version. */
  update(caller: Caller, { record }: Sitting, change: Partial<BoardRecord>): Sitting {
    const touchedAt = this.classroom.playTime(caller);
    const next = { ...record, ...change, version: record.version + 1, touchedAt };
    this.store.boards.save(next);
    return this.#sit(next);
  }

  /** @throws Refusal unless the caller may do something that could spoil the others' game. */
  requireCharge(caller: Caller, { record, board }: Sitting, deed: string): void {
    const idleAt = record.touchedAt + IDLE_AFTER;
    if (caller.isStaff || caller.userId === record.starterId) return;
    if (board.openPairs === 0 || this.classroom.playTime(caller) >= idleAt) return;
    throw new Refusal(
      `Only ${this.classroom.nameOf(caller.guildId, record.starterId)}, who dealt this board, or staff can ${deed}, until it is stuck or lies idle for 15 minutes. Join in with /mahjong board, or start your own in a thread.`,
      this.classroom.realTime(caller.guildId, idleAt),
    );
  }

  #sit(record: BoardRecord): Sitting {
    return new Sitting(record, this.store.boards.steps(record), this.layoutNamed(record.layout));
  }
}

export function forbidInTournament({ isTournament }: Sitting, aid: string): void {
  if (isTournament) {
    throw new Refusal(
      `A tournament has no ${aid}. Play on, or deal a new board with /mahjong start.`,
    );
  }
}
