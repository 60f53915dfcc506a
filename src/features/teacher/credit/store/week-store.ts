import type { Database } from '../../../../platform/database/database.js';

export interface Excuse {
  /** Null for the whole class. */
  readonly memberId: string | null;
  /** Its Monday. */
  readonly week: string;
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
      SELECT member_id, week FROM excuses WHERE guild_id = ${guildId} AND season = ${season}`;
  }

  addExcuse(guildId: string, season: number, { memberId, week }: Excuse): void {
    this.db.run`INSERT INTO excuses VALUES (${guildId}, ${season}, ${memberId}, ${week})`;
  }

  /** Returns whether there was one. */
  deleteExcuse(guildId: string, season: number, { memberId, week }: Excuse): boolean {
    const deleted = this.db.run`
      DELETE FROM excuses
      WHERE guild_id = ${guildId} AND member_id IS ${memberId} AND season = ${season} AND week = ${week}`;
    return deleted > 0;
  }

  seasonStart(guildId: string): string | undefined {
    return this.db.get<{ week: string }>`SELECT week FROM season_starts WHERE guild_id = ${guildId}`
      ?.week;
  }

  saveSeasonStart(guildId: string, week: string): void {
    this.db.run`REPLACE INTO season_starts VALUES (${guildId}, ${week})`;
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
