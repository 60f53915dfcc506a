import type { Database } from '../../platform/database/database.js';
import type { Game } from './ledger-store.js';
import type { TeamTotal } from './team-store.js';

/** What the class may know of a team's points. */
export class TeamScoreStore {
  constructor(private readonly db: Database) {}

  /** Only ranked members count. Taking their points from a fuller total would give the others'. */
  total(guildId: string, teamId: string, period: string, game: Game | null): TeamTotal {
    const total = this.db.get<TeamTotal>`
      SELECT coalesce(sum(amount), 0) AS points, count(*) AS players FROM team_points
      CROSS JOIN members ON members.guild_id = team_points.guild_id AND members.id = member_id
      WHERE team_points.guild_id = ${guildId} AND team_id = ${teamId} AND period = ${period}
        AND source = ${game ?? 'all'} AND is_ranked`;
    return total ?? { points: 0, players: 0 };
  }
}
