import { hash } from 'node:crypto';
import type { Database } from '../../platform/database/database.js';
import { looseKey } from '../../platform/text/names.js';
import { holderOf } from './limit-store.js';
import type { MemberKey } from './member-store.js';

/** The same for every spelling of a name that differs only in case, accents, spaces or punctuation. */
function hashOf(member: MemberKey, name: string): string {
  const key = looseKey(name);
  const letters = key.replace(/[^\p{L}\p{N}]/gu, '') || key;
  return hash('sha256', `${holderOf(member)}:${letters}`, 'base64url').slice(0, 16);
}

/** The names and ids that staff have taken from each member. */
export class BarredNameStore {
  constructor(private readonly db: Database) {}

  has(member: MemberKey, name: string): boolean {
    const found = this.db.number`
      SELECT 1 FROM barred_names
      WHERE guild_id = ${member.guildId} AND holder = ${holderOf(member)}
        AND name_hash = ${hashOf(member, name)}`;
    return found === 1;
  }

  add(member: MemberKey, name: string, now: number): void {
    this.db.run`
      REPLACE INTO barred_names
      VALUES (${member.guildId}, ${holderOf(member)}, ${hashOf(member, name)}, ${now})`;
  }

  remove(member: MemberKey, name: string): void {
    this.db.run`
      DELETE FROM barred_names
      WHERE guild_id = ${member.guildId} AND holder = ${holderOf(member)}
        AND name_hash = ${hashOf(member, name)}`;
  }
}
