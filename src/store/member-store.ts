import type { Database } from './database.js';

/** One member of one server. */
export interface MemberKey {
  readonly guildId: string;
  readonly userId: string;
}

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly isRanked: boolean;
  readonly isChallengeable: boolean;
}

export class MemberStore {
  constructor(private readonly db: Database) {}

  find({ guildId, userId }: MemberKey): Member | undefined {
    return this.db
      .get<Member>`SELECT * FROM members WHERE guild_id = ${guildId} AND id = ${userId}`;
  }

  all(guildId: string): Member[] {
    return this.db.all<Member>`SELECT * FROM members WHERE guild_id = ${guildId}`;
  }

  /** Adds the member, or brings their name up to date. */
  enrol({ guildId, userId }: MemberKey, name: string): void {
    this.db.run`
      INSERT INTO members (guild_id, id, name) VALUES (${guildId}, ${userId}, ${name})
      ON CONFLICT DO UPDATE SET name = excluded.name WHERE name <> excluded.name`;
  }

  savePreferences({ guildId, userId }: MemberKey, member: Omit<Member, 'id' | 'name'>): void {
    this.db.run`
      UPDATE members SET is_ranked = ${member.isRanked}, is_challengeable = ${member.isChallengeable}
      WHERE guild_id = ${guildId} AND id = ${userId}`;
  }
}
