import type { Paid } from '../../../classroom/ledger.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Element } from '../../../exercises/pets/element.js';
import type { Database } from '../../../platform/database/database.js';
import type { Side } from '../rules/battle.js';
import type { Species } from '../rules/species.js';
import type { Place } from './squads.js';

/** A pet at the end of its fight. Its name is not kept, since it may be changed or hidden later. */
export interface LineupFighter {
  readonly petId: string | null;
  readonly species: Species;
  readonly element: Element | null;
  readonly isSpecial: boolean;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
}

/** Side 0 is the challenger's. */
export interface Fight {
  readonly fighters: readonly [LineupFighter, LineupFighter];
  readonly rounds: number;
  readonly winner: Side | null;
}

/** What the winner got. */
export interface Prize {
  readonly paid: Paid;
  readonly xp: number;
  /** The index of the fight whose pet gained the XP. */
  readonly bout: number;
}

/** Stored as JSON, in which a fight is called a bout. */
export interface DuelResult {
  readonly bouts: readonly Fight[];
  /** Null after a draw, and when a daily limit was reached. */
  readonly prize: Prize | null;
}

export interface LineupDuel {
  readonly guildId: string;
  readonly id: string;
  /** The challenger. */
  readonly memberId: string;
  readonly rivalId: string;
  readonly stage: 'open' | 'played' | 'declined' | 'cancelled';
  readonly lentLevel: number;
  readonly order: readonly Place[];
  readonly result: DuelResult | null;
  /** Whether the challenger has opened how it ended. */
  readonly isSeen: boolean;
  /** In play time. */
  readonly expiresAt: number;
}

export class LineupStore {
  constructor(private readonly db: Database) {}

  find(guildId: string, id: string): LineupDuel | undefined {
    return this.db
      .get<LineupDuel>`SELECT * FROM lineup_duels WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  /** Those that expire after this play time, newest first. */
  sentBy({ guildId, userId }: MemberKey, after: number): LineupDuel[] {
    return this.db.all<LineupDuel>`
      SELECT * FROM lineup_duels INDEXED BY lineup_duels_by_member
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND expires_at > ${after}
      ORDER BY expires_at DESC, id DESC`;
  }

  receivedBy({ guildId, userId }: MemberKey, after: number): LineupDuel[] {
    return this.db.all<LineupDuel>`
      SELECT * FROM lineup_duels INDEXED BY lineup_duels_by_rival
      WHERE guild_id = ${guildId} AND rival_id = ${userId} AND expires_at > ${after}
      ORDER BY expires_at DESC, id DESC`;
  }

  /** It changes with each challenge that the member sends. */
  lastSentId({ guildId, userId }: MemberKey): string | undefined {
    return this.db.get<{ id: string }>`
      SELECT id FROM lineup_duels INDEXED BY lineup_duels_by_member
      WHERE guild_id = ${guildId} AND member_id = ${userId}
      ORDER BY length(id) DESC, id DESC LIMIT 1`?.id;
  }

  /** Those that have been neither answered nor ended by this play time. */
  countOpen(guildId: string, playTime: number): number {
    return this.db.number`
      SELECT count(*) FROM lineup_duels
      WHERE guild_id = ${guildId} AND stage = 'open' AND expires_at > ${playTime}`;
  }

  save(duel: LineupDuel): void {
    this.db.run`
      REPLACE INTO lineup_duels VALUES (
        ${duel.guildId}, ${duel.id}, ${duel.memberId}, ${duel.rivalId}, ${duel.stage},
        ${duel.lentLevel}, ${duel.order}, ${duel.result}, ${duel.isSeen}, ${duel.expiresAt}
      )`;
  }

  cancelOpen(guildId: string): void {
    this.db.run`
      UPDATE lineup_duels SET stage = 'cancelled' WHERE guild_id = ${guildId} AND stage = 'open'`;
  }

  forget(guildId: string, expiredBy: number): void {
    this.db
      .run`DELETE FROM lineup_duels WHERE guild_id = ${guildId} AND expires_at <= ${expiredBy}`;
  }
}
