import type { MemberNow } from '../../../classroom/caller.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Holding } from '../../../classroom/store/personal-data-store.js';
import type { Database } from '../../../platform/database/database.js';
import type { Program } from '../jobs.js';

export const LAB_HOLDINGS: readonly Holding[] = [
  { table: 'lab_programs', column: 'member_id', exported: 'ran_at, code' },
];

export interface StoredProgram extends Program {
  readonly id: string;
}

/** The Java that members ran in the lab, for the buttons under its result. */
export class ProgramStore {
  constructor(private readonly db: Database) {}

  find(guildId: string, id: string): StoredProgram | undefined {
    return this.db.get<StoredProgram>`
      SELECT id, code, seed FROM lab_programs WHERE guild_id = ${guildId} AND id = ${id}`;
  }

  latest({ guildId, userId }: MemberKey): StoredProgram | undefined {
    return this.db.get<StoredProgram>`
      SELECT id, code, seed FROM lab_programs WHERE guild_id = ${guildId} AND member_id = ${userId}
      ORDER BY ran_at DESC, id DESC LIMIT 1`;
  }

  /** Only the member's latest `most` stay. */
  add({ guildId, userId, now }: MemberNow, { id, code, seed }: StoredProgram, most: number): void {
    this.db.run`
      INSERT INTO lab_programs VALUES (${guildId}, ${id}, ${userId}, ${now}, ${seed}, ${code})`;
    this.db.run`
      DELETE FROM lab_programs WHERE guild_id = ${guildId} AND member_id = ${userId}
      ORDER BY ran_at DESC, id DESC LIMIT -1 OFFSET ${most}`;
  }

  forgetBefore(guildId: string, time: number): void {
    this.db.run`DELETE FROM lab_programs WHERE guild_id = ${guildId} AND ran_at < ${time}`;
  }
}
