import type { Database } from '../../platform/database/database.js';
import { loadPage, type Page, type PageRequest } from '../../platform/lists.js';
import type { Phrase, Values } from '../../platform/text/phrase.js';
import type { MemberKey } from './member-store.js';

export interface StaffLogEntry {
  readonly loggedAt: number;
  /** Null once that member's data is deleted. */
  readonly actor: string | null;
  readonly subject: string | null;
  /** A line of format 4 is a sentence in English. */
  readonly action: Phrase | string;
  readonly isByBot: boolean;
}

export interface NewEntry {
  readonly loggedAt: number;
  /** Null for what the bot did by itself. */
  readonly actorId: string | null;
  readonly action: Phrase;
  readonly subjectId?: string | undefined;
}

type StoredEntry = StaffLogEntry & { readonly action: string; readonly values: Values | null };

export class StaffLogStore {
  constructor(private readonly db: Database) {}

  add(guildId: string, { loggedAt, actorId, action, subjectId }: NewEntry): void {
    const last = this.db.number`SELECT max(number) FROM staff_log WHERE guild_id = ${guildId}`;
    this.db.run`
      INSERT INTO staff_log
        (guild_id, number, logged_at, actor_id, subject_id, action, values_json, is_by_bot)
      VALUES (
        ${guildId}, ${last + 1}, ${loggedAt}, ${actorId}, ${subjectId}, ${action.key}, ${action.values},
        ${actorId === null}
      )`;
  }

  /** Which of two actions was logged last, if either was. */
  latestOf(guildId: string, one: string, other: string): string | undefined {
    return this.db.get<{ action: string }>`
      SELECT action FROM staff_log WHERE guild_id = ${guildId} AND action IN (${one}, ${other})
      ORDER BY number DESC LIMIT 1`?.action;
  }

  hasSince({ guildId, userId }: MemberKey, action: string, since: number): boolean {
    return (
      this.db.number`
        SELECT count(*) FROM staff_log
        WHERE guild_id = ${guildId} AND actor_id = ${userId} AND action = ${action} AND logged_at > ${since}` >
      0
    );
  }

  /** Newest first. */
  page(guildId: string, wanted: PageRequest): Page<StaffLogEntry> {
    const total = this.db.number`SELECT count(*) FROM staff_log WHERE guild_id = ${guildId}`;
    return loadPage(total, wanted, (offset, limit) =>
      this.db.all<StoredEntry>`
        SELECT logged_at, action, values_json, is_by_bot, actor.name AS actor, subject.name AS subject
        FROM staff_log AS log
        LEFT JOIN members AS actor ON actor.guild_id = log.guild_id AND actor.id = actor_id
        LEFT JOIN members AS subject ON subject.guild_id = log.guild_id AND subject.id = subject_id
        WHERE log.guild_id = ${guildId}
        ORDER BY number DESC LIMIT ${limit} OFFSET ${offset}`.map(toEntry),
    );
  }
}

function toEntry({ action, values, ...entry }: StoredEntry): StaffLogEntry {
  return { ...entry, action: values ? { key: action, values } : action };
}
