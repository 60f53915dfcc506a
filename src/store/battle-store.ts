import type { Blow, Side } from '../domain/pets/battle.js';
import type { Wild } from '../domain/pets/wild.js';
import type { RandomState } from '../domain/random.js';
import type { Database } from './database.js';
import type { MemberKey } from './member-store.js';

/** Side 0 is the member's pet, and side 1 the rival's or the wild creature. */
export interface BattleState {
  readonly next: Side;
  readonly turns: number;
  /** The HP that each side has lost. A level gained in battle then adds HP, as the rules say. */
  readonly wounds: readonly [number, number];
  /** Whose turns are played for them. */
  readonly isAutomatic: readonly [boolean, boolean];
  readonly lastBlows: readonly Blow[];
}

export interface BattleRecord {
  readonly guildId: string;
  readonly id: string;
  readonly memberId: string;
  readonly petId: string;
  readonly rivalId: string | null;
  readonly rivalPetId: string | null;
  readonly wild: Wild | null;
  readonly state: BattleState;
  readonly dice: RandomState;
  readonly dueAt: number;
}

export interface Challenge {
  readonly guildId: string;
  readonly id: string;
  readonly memberId: string;
  readonly petId: string;
  readonly rivalId: string;
  readonly rivalPetId: string;
  readonly isOpen: boolean;
  readonly lapsesAt: number;
}

/** Running battles, and the challenges that lead to duels. */
export class BattleStore {
  constructor(private readonly db: Database) {}

  /** The battle that a member is in, on either side. */
  of({ guildId, userId }: MemberKey): BattleRecord | undefined {
    return this.db.get<BattleRecord>`
      SELECT * FROM battles WHERE guild_id = ${guildId} AND ${userId} IN (member_id, rival_id)`;
  }

  find(guildId: string, id: string): BattleRecord | undefined {
    return this.db
      .get<BattleRecord>`SELECT * FROM battles WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  save(battle: BattleRecord): void {
    this.db.run`
      REPLACE INTO battles VALUES (
        ${battle.guildId}, ${battle.memberId}, ${battle.petId}, ${battle.rivalId},
        ${battle.rivalPetId}, ${battle.id}, ${battle.wild}, ${battle.state}, ${battle.dice},
        ${battle.dueAt}
      )`;
  }

  delete({ guildId, memberId }: BattleRecord): void {
    this.db.run`DELETE FROM battles WHERE guild_id = ${guildId} AND member_id = ${memberId}`;
  }

  /** Those that have not lapsed by this play time, open or not. */
  challenges(guildId: string, playTime: number): Challenge[] {
    return this.db.all<Challenge>`
      SELECT * FROM challenges WHERE guild_id = ${guildId} AND lapses_at > ${playTime}`;
  }

  saveChallenge(challenge: Challenge): void {
    this.db.run`
      REPLACE INTO challenges VALUES (
        ${challenge.guildId}, ${challenge.memberId}, ${challenge.petId}, ${challenge.rivalId},
        ${challenge.rivalPetId}, ${challenge.id}, ${challenge.isOpen}, ${challenge.lapsesAt}
      )`;
  }

  closeChallengesOf(guildId: string, petId: string): void {
    this.db.run`
      UPDATE challenges SET is_open = 0 WHERE guild_id = ${guildId} AND ${petId} IN (pet_id, rival_pet_id)`;
  }

  deleteChallenge({ guildId, id }: Challenge): void {
    this.db.run`DELETE FROM challenges WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  forgetLapsed(guildId: string, playTime: number): void {
    this.db.run`DELETE FROM challenges WHERE guild_id = ${guildId} AND lapses_at <= ${playTime}`;
  }
}
