import type { Database } from '../../../platform/database/database.js';
import { loadPage, type Page, type PageRequest } from '../../../platform/lists.js';
import type { MoveRecord } from '../rules/move-record.js';
import type { WarKey, WarRecord } from './war-store.js';

/** A war's record holds every fall, and this many of its latest moves. */
export const MOVES_KEPT = 5000;

export type { MoveRecord };

/** The moves numbered `from` to `to`, both included. */
export interface MoveRange {
  readonly from: number;
  readonly to: number;
}

export class MoveStore {
  constructor(private readonly db: Database) {}

  /** Adds the moves that follow `war.moveCount`, and drops the blocked ones that they push out. */
  add({ guildId, number: war, moveCount }: WarRecord, moves: readonly MoveRecord[]): void {
    for (const move of moves) {
      this.db.run`
        INSERT INTO war_moves VALUES (
          ${guildId}, ${war}, ${move.number}, ${move.attackerId}, ${move.attackerType},
          ${move.victimId}, ${move.victimType}, ${move.hasWand}, ${move.hasShield}, ${move.rule},
          ${move.scene}
        )`;
    }
    const droppedUpTo = moveCount - MOVES_KEPT;
    if (droppedUpTo + moves.length <= 0) return;
    this.db.run`
      DELETE FROM war_moves
      WHERE guild_id = ${guildId} AND war = ${war} AND rule <> 'fell'
        AND number > ${droppedUpTo} AND number <= ${droppedUpTo + moves.length}`;
  }

  /** Names are looked up, so a rename reaches the record. A `limit` of -1 is none. */
  between(war: WarKey, { from, to }: MoveRange, offset = 0, limit = -1): MoveRecord[] {
    return this.db.all<MoveRecord>`
      SELECT number, attacker_id, attacker.name AS attacker_name, attacker_type,
        victim_id, victim.name AS victim_name, victim_type, has_wand, has_shield, rule, scene_json
      FROM war_moves AS move
      CROSS JOIN creatures AS attacker
        ON (attacker.guild_id, attacker.war, attacker.id) = (move.guild_id, move.war, attacker_id)
      CROSS JOIN creatures AS victim
        ON (victim.guild_id, victim.war, victim.id) = (move.guild_id, move.war, victim_id)
      WHERE move.guild_id = ${war.guildId} AND move.war = ${war.number}
        AND number BETWEEN ${from} AND ${to}
      ORDER BY number LIMIT ${limit} OFFSET ${offset}`;
  }

  page(war: WarKey, range: MoveRange, wanted: PageRequest): Page<MoveRecord> {
    const total = this.db.number`
      SELECT count(*) FROM war_moves
      WHERE guild_id = ${war.guildId} AND war = ${war.number}
        AND number BETWEEN ${range.from} AND ${range.to}`;
    return loadPage(total, wanted, (offset, limit) => this.between(war, range, offset, limit));
  }

  /** The move on which a creature fell. */
  fallOf(war: WarKey, creatureId: number): MoveRecord | undefined {
    const number = this.db.number`
      SELECT number FROM war_moves
      WHERE guild_id = ${war.guildId} AND war = ${war.number}
        AND victim_id = ${creatureId} AND rule = 'fell'`;
    return this.between(war, { from: number, to: number })[0];
  }

  lastFall(war: WarKey): MoveRecord | undefined {
    const number = this.db.number`
      SELECT number FROM war_moves
      WHERE guild_id = ${war.guildId} AND war = ${war.number} AND rule = 'fell'
      ORDER BY number DESC LIMIT 1`;
    return this.between(war, { from: number, to: number })[0];
  }
}
