import type { Database } from '../../../../platform/database/database.js';
import type { Student } from '../../gradebook/student.js';
import type { CreditRule } from '../score.js';
import type { Link } from './credit-store.js';

export interface EndedSeason extends CreditRule {
  readonly lastWeek: string;
  readonly students: readonly Student[] | null;
}

/** The rule, the class list and the links with which each season ended. */
export class SeasonStore {
  constructor(private readonly db: Database) {}

  freeze(guildId: string, season: number, rule: CreditRule, lastWeek: string): void {
    this.db.run`
      INSERT INTO ended_seasons VALUES (
        ${guildId}, ${season}, ${lastWeek},
        ${rule.creditDays}, ${rule.creditWeeks}, ${rule.creditPoints},
        (SELECT students_json FROM class_lists WHERE guild_id = ${guildId})
      )`;
    this.db.run`
      INSERT INTO final_links
      SELECT guild_id, member_id, ${season}, campus_id, id_key, linked_at
      FROM campus_links WHERE guild_id = ${guildId}`;
  }

  find(guildId: string, season: number): EndedSeason | undefined {
    return this.db.get<EndedSeason>`
      SELECT * FROM ended_seasons WHERE guild_id = ${guildId} AND season = ${season}`;
  }

  links(guildId: string, season: number): Link[] {
    return this.db.all<Link>`
      SELECT member_id, campus_id, id_key, linked_at FROM final_links
      WHERE guild_id = ${guildId} AND season = ${season}`;
  }

  /** The seasons that have ended and are not erased, the latest first. */
  kept(guildId: string): { season: number; lastWeek: string }[] {
    return this.db.all<{ season: number; lastWeek: string }>`
      SELECT season, last_week FROM ended_seasons WHERE guild_id = ${guildId} ORDER BY season DESC`;
  }

  deleteAll(guildId: string): void {
    this.db.run`DELETE FROM ended_seasons WHERE guild_id = ${guildId}`;
  }
}
