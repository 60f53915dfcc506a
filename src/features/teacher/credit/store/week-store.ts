import type { Database } from '../../../../platform/database/database.js';

/** A run of weeks, each named by its Monday. */
export interface Weeks {
  readonly firstWeek: string;
  readonly lastWeek: string;
}

export interface Excuse extends Weeks {
  readonly id: string;
  readonly season: number;
  /** Null for the whole class. */
  readonly memberId: string | null;
}

export interface Outage {
  readonly firstDay: string;
  readonly lastDay: string;
}

/** The weeks that staff excused, and the days on which the bot was offline. */
export class WeekStore {
  constructor(private readonly db: Database) {}

  excuses(guildId: string, season: number): Excuse[] {
    return this.db.all<Excuse>`
      SELECT * FROM excuses WHERE guild_id = ${guildId} AND season = ${season}`;
  }

  addExcuse(guildId: string, { id, season, memberId, firstWeek, lastWeek }: Excuse): void {
    this.db.run`
      INSERT INTO excuses
      VALUES (${guildId}, ${id}, ${season}, ${memberId}, ${firstWeek}, ${lastWeek})`;
  }

  takeExcuse(guildId: string, season: number, id: string): Excuse | undefined {
    return this.db.get<Excuse>`
      DELETE FROM excuses WHERE guild_id = ${guildId} AND id = ${id} AND season = ${season}
      RETURNING *`;
  }

  lastOnline(guildId: string): string | undefined {
    return this.db.get<{ day: string }>`SELECT day FROM last_online WHERE guild_id = ${guildId}`
      ?.day;
  }

  saveLastOnline(guildId: string, day: string): void {
    this.db.run`REPLACE INTO last_online VALUES (${guildId}, ${day})`;
  }

  outages(guildId: string, season: number): Outage[] {
    return this.db.all<Outage>`
      SELECT first_day, last_day FROM outages WHERE guild_id = ${guildId} AND season = ${season}
      ORDER BY first_day`;
  }

  addOutage(guildId: string, season: number, { firstDay, lastDay }: Outage): void {
    this.db.run`REPLACE INTO outages VALUES (${guildId}, ${season}, ${firstDay}, ${lastDay})`;
  }

  deleteAll(guildId: string): void {
    this.db.run`DELETE FROM excuses WHERE guild_id = ${guildId}`;
    this.db.run`DELETE FROM outages WHERE guild_id = ${guildId}`;
  }
}
