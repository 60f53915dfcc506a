import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Database } from '../../../platform/database/database.js';
import type { RandomState } from '../../../platform/dice.js';
import type { PlayedAttack, Side } from '../rules/battle.js';
import type { Wild } from '../rules/wild.js';

/** Side 0 is the member's pet, and side 1 the rival's or the wild creature. */
export interface BattleState {
  readonly next: Side;
  readonly turns: number;
  /** The HP that each side has lost. A level gained in battle then adds HP, as the rules say. */
  readonly wounds: readonly [number, number];
  /** Whose turns are played for them. */
  readonly isAutomatic: readonly [boolean, boolean];
  readonly lastBlows: readonly PlayedAttack[];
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

/** A duel whose turn is overdue. It may never be finished, so it holds up no hunt. */
export function isStalledDuel({ wild, dueAt }: BattleRecord, playTime: number): boolean {
  return wild === null && playTime >= dueAt;
}

export interface Challenge {
  readonly guildId: string;
  readonly id: string;
  readonly memberId: string;
  readonly petId: string;
  readonly rivalId: string;
  readonly rivalPetId: string;
  readonly isOpen: boolean;
  readonly isAccepted: boolean;
  readonly expiresAt: number;
}

/** Running battles, and the challenges that lead to duels. */
export class BattleStore {
  constructor(private readonly db: Database) {}

  /** The battle that a member is in, on either side. */
  of({ guildId, userId }: MemberKey): BattleRecord | undefined {
    return (
      this.db.get<BattleRecord>`
        SELECT * FROM battles WHERE guild_id = ${guildId} AND member_id = ${userId}` ??
      this.db.get<BattleRecord>`
        SELECT * FROM battles INDEXED BY battles_by_rival
        WHERE guild_id = ${guildId} AND rival_id = ${userId}`
    );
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

  delete({ guildId, memberId, id }: BattleRecord): void {
    this.db.run`
      DELETE FROM battles WHERE guild_id = ${guildId} AND member_id = ${memberId} AND id = ${id}`;
  }

  /** Those that have not expired by this play time, open or not. */
  challenges(guildId: string, playTime: number): Challenge[] {
    return this.db.all<Challenge>`
      SELECT *, lapses_at AS expires_at FROM challenges
      WHERE guild_id = ${guildId} AND lapses_at > ${playTime}`;
  }

  saveChallenge(challenge: Challenge): void {
    this.db.run`
      REPLACE INTO challenges VALUES (
        ${challenge.guildId}, ${challenge.memberId}, ${challenge.petId}, ${challenge.rivalId},
        ${challenge.rivalPetId}, ${challenge.id}, ${challenge.isOpen}, ${challenge.expiresAt},
        ${challenge.isAccepted}
      )`;
  }

  closeChallengesOf(guildId: string, petId: string): void {
    this.db.run`
      UPDATE challenges SET is_open = 0 WHERE guild_id = ${guildId} AND ${petId} IN (pet_id, rival_pet_id)`;
  }

  forgetExpired(guildId: string, playTime: number): void {
    this.db.run`DELETE FROM challenges WHERE guild_id = ${guildId} AND lapses_at <= ${playTime}`;
  }
}
