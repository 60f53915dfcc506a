import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Database } from '../../../platform/database/database.js';
import type { Species } from '../rules/species.js';

export interface PetRecord {
  readonly guildId: string;
  readonly memberId: string;
  readonly id: string;
  /** Its number among its owner's pets, from 1. */
  readonly slot: number;
  readonly species: Species;
  readonly isSpecial: boolean;
  readonly nickname: string | null;
  readonly isNameLocked: boolean;
  readonly isActive: boolean;
  readonly xp: number;
  readonly trainings: number;
}

export class PetStore {
  constructor(private readonly db: Database) {}

  of({ guildId, userId }: MemberKey): PetRecord[] {
    return this.db.all<PetRecord>`
      SELECT * FROM pets WHERE guild_id = ${guildId} AND member_id = ${userId} ORDER BY slot`;
  }

  find({ guildId, userId }: MemberKey, id: string): PetRecord | undefined {
    return this.db.get<PetRecord>`
      SELECT * FROM pets WHERE guild_id = ${guildId} AND member_id = ${userId} AND id = ${id}`;
  }

  /** The other owners, beginning with those whose active pets are nearest to this XP. */
  ownersNear({ guildId, userId }: MemberKey, xp: number, most: number): string[] {
    return this.db.all<{ memberId: string }>`
      SELECT member_id FROM pets WHERE guild_id = ${guildId} AND is_active AND member_id != ${userId}
      ORDER BY abs(xp - ${xp}) LIMIT ${most}`.map(({ memberId }) => memberId);
  }

  save(pet: PetRecord): void {
    this.db.run`
      REPLACE INTO pets VALUES (
        ${pet.guildId}, ${pet.memberId}, ${pet.id}, ${pet.slot}, ${pet.species}, ${pet.isSpecial},
        ${pet.nickname}, ${pet.isNameLocked}, ${pet.isActive}, ${pet.xp}, ${pet.trainings}
      )`;
  }

  /** Makes this its owner's one active pet. */
  activate({ guildId, memberId, id }: PetRecord): void {
    this.db.run`
      UPDATE pets SET is_active = (id = ${id}) WHERE guild_id = ${guildId} AND member_id = ${memberId}`;
  }

  delete({ guildId, memberId, id }: PetRecord): void {
    this.db.run`
      DELETE FROM pets WHERE guild_id = ${guildId} AND member_id = ${memberId} AND id = ${id}`;
  }
}
