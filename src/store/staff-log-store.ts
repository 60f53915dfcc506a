import { loadPage, type Page, type PageRequest } from '../domain/lists.js';
import type { Database } from './database.js';
import type { MemberKey } from './member-store.js';

export interface StaffLogEntry {
  readonly loggedAt: number;
  /** Null once that member's data is deleted. */
  readonly actor: string | null;
  readonly subject: string | null;
  readonly action: string;
}

export class StaffLogStore {
  constructor(private readonly db: Database) {}

  add({ guildId, userId }: MemberKey, now: number, action: string, subjectId?: string): void {
    const last = this.db.number`SELECT max(number) FROM staff_log WHERE guild_id = ${guildId}`;
    this.db.run`
      INSERT INTO staff_log
      VALUES (${guildId}, ${last + 1}, ${now}, ${userId}, ${subjectId}, ${action})`;
  }

  /** Newest first. */
  page(guildId: string, wanted: PageRequest): Page<StaffLogEntry> {
    const total = this.db.number`SELECT count(*) FROM staff_log WHERE guild_id = ${guildId}`;
    return loadPage(
      total,
      wanted,
      (offset, limit) => this.db.all<StaffLogEntry>`
        SELECT logged_at, action, actor.name AS actor, subject.name AS subject
        FROM staff_log AS log
        LEFT JOIN members AS actor ON actor.guild_id = log.guild_id AND actor.id = actor_id
        LEFT JOIN members AS subject ON subject.guild_id = log.guild_id AND subject.id = subject_id
        WHERE log.guild_id = ${guildId}
        ORDER BY number DESC LIMIT ${limit} OFFSET ${offset}`,
    );
  }
}
