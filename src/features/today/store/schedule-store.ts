import type { Database } from '../../../platform/database/database.js';
import type { PostFault } from '../../../platform/discord/application.js';

/** Where and when a server wants its daily post. */
export interface Schedule {
  readonly guildId: string;
  readonly channelId: string;
  /** After midnight, in the server's zone. */
  readonly minute: number;
  /** The next post's time, or null once the channel is deleted. */
  readonly dueAt: number | null;
  /** Why the latest post did not arrive. */
  readonly fault: PostFault | null;
  /** The language of whoever last set it. */
  readonly locale: string | null;
}

/** Enough that no change of zone repeats a day. */
const DAYS_REMEMBERED = 3;

export class ScheduleStore {
  constructor(private readonly db: Database) {}

  find(guildId: string): Schedule | undefined {
    return this.db.get<Schedule>`SELECT * FROM post_schedules WHERE guild_id = ${guildId}`;
  }

  save({ guildId, channelId, minute, dueAt, fault, locale }: Schedule): void {
    this.db.run`
      REPLACE INTO post_schedules
      VALUES (${guildId}, ${channelId}, ${minute}, ${dueAt}, ${fault}, ${locale})`;
  }

  delete(guildId: string): void {
    this.db.run`DELETE FROM post_schedules WHERE guild_id = ${guildId}`;
  }

  /** The next few that are due by `time`, longest overdue first. */
  dueBy(time: number, after: Schedule | undefined, limit: number): Schedule[] {
    return this.db.all<Schedule>`
      SELECT * FROM post_schedules
      WHERE (due_at, guild_id) > (${after?.dueAt ?? 0}, ${after?.guildId ?? ''}) AND due_at <= ${time}
      ORDER BY due_at, guild_id LIMIT ${limit}`;
  }

  isPosted(guildId: string, day: string): boolean {
    return (
      this.db.number`SELECT 1 FROM posted_days WHERE guild_id = ${guildId} AND day = ${day}` === 1
    );
  }

  markPosted(guildId: string, day: string): void {
    this.db.run`
      DELETE FROM posted_days WHERE guild_id = ${guildId} AND day <= (
        SELECT day FROM posted_days WHERE guild_id = ${guildId}
        ORDER BY day DESC LIMIT 1 OFFSET ${DAYS_REMEMBERED}
      )`;
    this.db.run`INSERT INTO posted_days VALUES (${guildId}, ${day})`;
  }

  unmarkPosted(guildId: string, day: string): void {
    this.db.run`DELETE FROM posted_days WHERE guild_id = ${guildId} AND day = ${day}`;
  }
}
