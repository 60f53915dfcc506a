import type { Gear } from '../../../exercises/war/gear.js';
import type { Database } from '../../../platform/database/database.js';
import type { RandomState } from '../../../platform/dice.js';

/** One war of one server. */
export interface WarKey {
  readonly guildId: string;
  readonly number: number;
}

/** What was announced when a war ended. */
export interface WarResult {
  readonly day: string;
  readonly championIds: readonly number[];
  readonly isTruce: boolean;
}

export interface WarRecord extends WarKey {
  readonly dice: RandomState;
  readonly isSeeded: boolean;
  readonly moveCount: number;
  /** Since the last fall, or the last change of the roster. */
  readonly quietMoves: number;
  /** Null while it runs, and for a war that ended with no champion announced. */
  readonly result: WarResult | null;
  /** Whether its result is final. Also see `LoadedWar.hasResult`, for the latest war. */
  readonly isFinished: boolean;
}

/** An attack that waits for a wand or a shield, and the rest of its run. */
export interface Question {
  readonly id: string;
  readonly askerId: string | null;
  /** The play time from which anyone may answer. */
  readonly opensAt: number;
  /** The play time from which none of its run's questions belongs to anyone. */
  readonly runOpensAt: number;
  readonly attackerId: number;
  readonly victimId: number;
  readonly gear: Gear;
  readonly firstMove: number;
  readonly movesLeft: number;
  readonly isUntilOneFalls: boolean;
}

export const RESULTS_KEPT = 10;

export class WarStore {
  constructor(private readonly db: Database) {}

  current(guildId: string): WarRecord {
    const war = this.db.get<WarRecord>`
      SELECT * FROM wars WHERE guild_id = ${guildId} ORDER BY number DESC LIMIT 1`;
    if (!war) throw new Error(`Server ${guildId} has no war.`);
    return war;
  }

  find({ guildId, number }: WarKey): WarRecord | undefined {
    return this.db.get<WarRecord>`
      SELECT * FROM wars WHERE guild_id = ${guildId} AND number = ${number}`;
  }

  /** Newest first. */
  finished(guildId: string): WarRecord[] {
    return this.db.all<WarRecord>`
      SELECT * FROM wars WHERE guild_id = ${guildId} AND is_finished ORDER BY number DESC`;
  }

  create({ guildId, number }: WarKey, dice: RandomState, isSeeded: boolean): void {
    this.db.run`
      INSERT INTO wars (guild_id, number, dice_json, is_seeded)
      VALUES (${guildId}, ${number}, ${dice}, ${isSeeded})`;
  }

  save({ guildId, number, dice, moveCount, quietMoves }: WarRecord): void {
    this.db.run`
      UPDATE wars SET dice_json = ${dice}, move_count = ${moveCount}, quiet_moves = ${quietMoves}
      WHERE guild_id = ${guildId} AND number = ${number}`;
  }

  finish({ guildId, number }: WarKey, result: WarResult | null): void {
    this.db.run`
      UPDATE wars SET is_finished = 1, result_json = ${result}
      WHERE guild_id = ${guildId} AND number = ${number}`;
  }

  /** Files a war away. Of the wars before it, only the latest results are kept. */
  close({ guildId, number }: WarKey, isFinished: boolean): void {
    this.db.run`
      UPDATE wars SET is_finished = ${isFinished} WHERE guild_id = ${guildId} AND number = ${number}`;
    this.db.run`
      DELETE FROM wars WHERE guild_id = ${guildId} AND number < ${number} AND number NOT IN (
        SELECT number FROM wars WHERE guild_id = ${guildId} AND is_finished
        ORDER BY number DESC LIMIT ${RESULTS_KEPT}
      )`;
  }

  question(guildId: string): Question | undefined {
    return this.db.get<Question>`SELECT * FROM war_questions WHERE guild_id = ${guildId}`;
  }

  saveQuestion(guildId: string, question: Question): void {
    this.db.run`
      REPLACE INTO war_questions VALUES (
        ${guildId}, ${question.id}, ${question.askerId}, ${question.opensAt}, ${question.runOpensAt},
        ${question.attackerId}, ${question.victimId}, ${question.gear},
        ${question.firstMove}, ${question.movesLeft}, ${question.isUntilOneFalls}
      )`;
  }

  dropQuestion(guildId: string): void {
    this.db.run`DELETE FROM war_questions WHERE guild_id = ${guildId}`;
  }
}
