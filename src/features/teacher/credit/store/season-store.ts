import type { Database } from '../../../../platform/database/database.js';
import type { Student } from '../../gradebook/student.js';
import type { CreditRule } from '../score.js';
import type { Link } from './credit-store.js';

export interface EndedSeason extends CreditRule {
  readonly lastWeek: string;
  readonly linkCount: number;
  readonly students: readonly Student[] | null;
}

export interface FinalLink extends Link {
  readonly teamId: string | null;
}

/** The rule, the class list and the links with which each season ended. */
export class SeasonStore {
  constructor(private readonly db: Database) {}

  freeze(
    guildId: string,
    season: number,
    rule: CreditRule,
    lastWeek: string,
    links: readonly FinalLink[],
  ): void {
    this.db.run`
      INSERT INTO ended_seasons VALUES (
        ${guildId}, ${season}, ${lastWeek},
        ${rule.creditDays}, ${rule.creditWeeks}, ${rule.creditPoints},
        (SELECT count(*) FROM campus_links WHERE guild_id = ${guildId}),
        (SELECT students_json FROM class_lists WHERE guild_id = ${guildId})
      )`;
    for (const { memberId, campusId, idKey, linkedAt, teamId } of links) {
      this.db.run`
        INSERT INTO final_links
        VALUES (${guildId}, ${memberId}, ${season}, ${campusId}, ${idKey}, ${linkedAt}, ${teamId})`;
    }
  }

  find(guildId: string, season: number): EndedSeason | undefined {
    return this.db.get<EndedSeason>`
      SELECT * FROM ended_seasons WHERE guild_id = ${guildId} AND season = ${season}`;
  }

  links(guildId: string, season: number): FinalLink[] {
    return this.db.all<FinalLink>`
      SELECT member_id, campus_id, id_key, linked_at, team_id FROM final_links
      WHERE guild_id = ${guildId} AND season = ${season}`;
  }

  /** The seasons that have ended and are not erased, the latest first. */
  kept(guildId: string): number[] {
    return this.db.all<{ season: number }>`
      SELECT season FROM ended_seasons WHERE guild_id = ${guildId} ORDER BY season DESC`.map(
      ({ season }) => season,
    );
  }

  deleteAll(guildId: string): void {
    this.db.run`DELETE FROM ended_seasons WHERE guild_id = ${guildId}`;
  }
}
