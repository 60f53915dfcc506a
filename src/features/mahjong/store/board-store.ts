import type { Database } from '../../../platform/database/database.js';
import type { RandomState } from '../../../platform/dice.js';
import type { Move } from '../board-game.js';
import type { Pair } from '../rules/board.js';

export interface ChannelKey {
  readonly guildId: string;
  readonly channelId: string;
}

export interface BoardRecord extends ChannelKey {
  readonly id: string;
  readonly starterId: string | null;
  readonly layout: string;
  /** Null in a tournament. */
  readonly number: number | null;
  readonly faces: readonly number[];
  readonly dice: RandomState;
  /** How many of its steps are in force. */
  readonly cursor: number;
  readonly version: number;
  readonly startedAt: number;
  readonly touchedAt: number;
}

/** A move, with who made it and when. */
export interface Step extends Required<Move> {
  readonly memberId: string | null;
  readonly season: number;
}

/** Names the tiles as they were dealt. Boards with one layout and number share it. */
export function dealOf({ layout, number, id }: BoardRecord): string {
  return `${layout}:${number ?? id}`;
}

export class BoardStore {
  constructor(private readonly db: Database) {}

  find({ guildId, channelId }: ChannelKey): BoardRecord | undefined {
    return this.db.get<BoardRecord>`
      SELECT * FROM boards WHERE guild_id = ${guildId} AND channel_id = ${channelId}`;
  }

  /** Takes the place of the channel's board, and of all its steps. Nothing reads `is_daily`. */
  create(board: BoardRecord): void {
    this.db.run`
      REPLACE INTO boards VALUES (
        ${board.guildId}, ${board.channelId}, ${board.id}, ${board.starterId}, ${board.layout},
        ${board.number}, 0, ${board.faces}, ${board.dice}, ${board.cursor},
        ${board.version}, ${board.startedAt}, ${board.touchedAt}
      )`;
  }

  save(board: BoardRecord): void {
    this.db.run`
      UPDATE boards SET
        dice_json = ${board.dice}, cursor = ${board.cursor}, version = ${board.version},
        started_at = ${board.startedAt}, touched_at = ${board.touchedAt}
      WHERE guild_id = ${board.guildId} AND channel_id = ${board.channelId}`;
  }

  steps({ guildId, channelId }: ChannelKey): Step[] {
    return this.db.all<Step>`
      SELECT member_id, pair_json, shuffled_json, season FROM board_steps
      WHERE guild_id = ${guildId} AND channel_id = ${channelId} ORDER BY number`;
  }

  /** Adds a step at the cursor. Those that had been undone can no longer be redone. */
  addStep(board: BoardRecord, { memberId, pair, shuffled, season }: Step): void {
    this.dropStepsFrom(board, board.cursor);
    this.db.run`
      INSERT INTO board_steps
      VALUES (
        ${board.guildId}, ${board.channelId}, ${board.cursor}, ${memberId}, ${pair}, ${shuffled},
        ${season}
      )`;
  }

  addHint(board: BoardRecord, memberId: string, pair: Pair): void {
    this.db.run`
      INSERT OR IGNORE INTO board_hints
      VALUES (${board.guildId}, ${dealOf(board)}, ${board.id}, ${memberId}, ${pair})`;
  }

  /** The pairs that hints gave anyone on this board, or this member on any board with its deal. */
  hintedPairs(board: BoardRecord, memberId: string | null): Pair[] {
    const rows = this.db.all<{ pair: Pair }>`
      SELECT pair_json FROM board_hints WHERE guild_id = ${board.guildId} AND board_id = ${board.id}
      UNION ALL
      SELECT pair_json FROM board_hints
      WHERE guild_id = ${board.guildId} AND member_id = ${memberId} AND deal = ${dealOf(board)}`;
    return rows.map(({ pair }) => pair);
  }

  dropHintsOfReplacedBoards(guildId: string): void {
    this.db.run`
      DELETE FROM board_hints WHERE guild_id = ${guildId}
        AND board_id NOT IN (SELECT id FROM boards WHERE guild_id = ${guildId})`;
  }

  dropStepsFrom({ guildId, channelId }: ChannelKey, number: number): void {
    this.db.run`
      DELETE FROM board_steps
      WHERE guild_id = ${guildId} AND channel_id = ${channelId} AND number >= ${number}`;
  }
}
