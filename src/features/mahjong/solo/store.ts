import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Database } from '../../../platform/database/database.js';
import type { Advice } from '../rules/advice.js';
import type { Pair } from '../rules/board.js';
import type { TakenPair } from '../rules/earnings.js';

export interface DayKey {
  readonly guildId: string;
  readonly day: string;
}

export interface SoloDeal extends DayKey {
  readonly layout: string;
  readonly faces: readonly number[];
}

/** What a cleared board is ranked by, in this order. Less is better. */
export interface Score {
  readonly hints: number;
  readonly stepsBack: number;
  readonly duration: number;
}

export interface SoloRecord extends DayKey, Omit<Score, 'duration'> {
  readonly memberId: string;
  /** The member saw this deal before their data was erased, so it has no points or place. */
  readonly isPractice: boolean;
  readonly isInWords: boolean;
  readonly isPosted: boolean;
  /** Grows with every change but a pick. */
  readonly version: number;
  readonly picked: number | null;
  readonly startedAt: number;
  readonly touchedAt: number;
  /** Null, like `points`, until the board is cleared. */
  readonly duration: number | null;
  readonly points: number | null;
  /** The hint for the position as it stands. */
  readonly advice: Advice | null;
  readonly hinted: readonly Pair[];
  readonly moves: readonly TakenPair[];
}

/** One pass deletes at most this many old boards, which takes a few milliseconds. */
const FORGOTTEN_AT_ONCE = 500;

export class SoloStore {
  constructor(private readonly db: Database) {}

  deal({ guildId, day }: DayKey): SoloDeal | undefined {
    return this.db.get<SoloDeal>`
      SELECT * FROM solo_deals WHERE guild_id = ${guildId} AND day = ${day}`;
  }

  addDeal({ guildId, day, layout, faces }: SoloDeal): void {
    this.db.run`INSERT INTO solo_deals VALUES (${guildId}, ${day}, ${layout}, ${faces})`;
  }

  find({ guildId, userId }: MemberKey, day: string): SoloRecord | undefined {
    return this.db.get<SoloRecord>`
      SELECT * FROM solo_boards
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND day = ${day}`;
  }

  save(board: SoloRecord): void {
    this.db.run`
      REPLACE INTO solo_boards VALUES (
        ${board.guildId}, ${board.memberId}, ${board.day}, ${board.isPractice}, ${board.isInWords},
        ${board.isPosted}, ${board.version}, ${board.picked}, ${board.hints}, ${board.stepsBack},
        ${board.startedAt}, ${board.touchedAt}, ${board.duration}, ${board.points},
        ${board.advice}, ${board.hinted}, ${board.moves}
      )`;
  }

  /** Whether the member's latest board was played in words. */
  prefersWords({ guildId, userId }: MemberKey): boolean {
    return Boolean(this.db.number`
      SELECT is_in_words FROM solo_boards
      WHERE guild_id = ${guildId} AND member_id = ${userId} ORDER BY day DESC LIMIT 1`);
  }

  countBoards({ guildId, userId }: MemberKey): number {
    return this.db.number`
      SELECT count(*) FROM solo_boards WHERE guild_id = ${guildId} AND member_id = ${userId}`;
  }

  countCleared({ guildId, day }: DayKey): number {
    return this.db.number`
      SELECT count(duration) FROM solo_boards
      WHERE guild_id = ${guildId} AND day = ${day} AND is_practice = 0`;
  }

  countBetter({ guildId, day }: DayKey, { hints, stepsBack, duration }: Score): number {
    return this.db.number`
      SELECT count(duration) FROM solo_boards
      WHERE guild_id = ${guildId} AND day = ${day} AND is_practice = 0
        AND (hints, steps_back, duration) < (${hints}, ${stepsBack}, ${duration})`;
  }

  ranked(
    { guildId, day }: DayKey,
    offset: number,
    limit: number,
  ): (Score & { memberId: string })[] {
    return this.db.all`
      SELECT member_id, hints, steps_back, duration FROM solo_boards
      WHERE guild_id = ${guildId} AND day = ${day} AND is_practice = 0 AND duration IS NOT NULL
      ORDER BY hints, steps_back, duration LIMIT ${limit} OFFSET ${offset}`;
  }

  /** A deal goes only after the last of its boards. */
  forgetSomeBefore({ guildId, day }: DayKey): void {
    const forgotten = this.db.run`
      DELETE FROM solo_boards WHERE guild_id = ${guildId} AND day < ${day} LIMIT ${FORGOTTEN_AT_ONCE}`;
    if (forgotten === FORGOTTEN_AT_ONCE) return;
    this.db.run`DELETE FROM solo_deals WHERE guild_id = ${guildId} AND day < ${day}`;
  }
}
