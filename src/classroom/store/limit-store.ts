import { hash } from 'node:crypto';
import type { Database } from '../../platform/database/database.js';
import type { MemberKey } from './member-store.js';

/** Stands for a member in the rows that must outlast the deletion of their data. */
export function holderOf({ guildId, userId }: MemberKey): string {
  return hash('sha256', `${guildId}:${userId}`, 'base64url').slice(0, 16);
}

/** Daily allowances and mutes. */
export class LimitStore {
  constructor(private readonly db: Database) {}

  used(member: MemberKey, kind: string, day: string): number {
    return this.db.number`
      SELECT used FROM allowances
      WHERE guild_id = ${member.guildId} AND holder = ${holderOf(member)}
        AND kind = ${kind} AND day = ${day}`;
  }

  use(member: MemberKey, kind: string, day: string, amount: number): void {
    this.db.run`
      INSERT INTO allowances
      VALUES (${member.guildId}, ${holderOf(member)}, ${kind}, ${day}, ${amount})
      ON CONFLICT DO UPDATE
      SET used = excluded.used + iif(day = excluded.day, used, 0), day = excluded.day`;
  }

  mutedUntil(member: MemberKey): number {
    return this.db.number`
      SELECT ends_at FROM mutes WHERE guild_id = ${member.guildId} AND holder = ${holderOf(member)}`;
  }

  mute(member: MemberKey, from: number, until: number): void {
    this.db.run`
      REPLACE INTO mutes (guild_id, holder, starts_at, ends_at)
      VALUES (${member.guildId}, ${holderOf(member)}, ${from}, ${until})`;
  }

  forgetExpired(guildId: string, today: string, now: number): void {
    this.db.run`DELETE FROM allowances WHERE guild_id = ${guildId} AND day <> ${today}`;
    this.db.run`DELETE FROM mutes WHERE guild_id = ${guildId} AND ends_at <= ${now}`;
  }
}
