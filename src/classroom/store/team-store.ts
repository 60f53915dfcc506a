import type { Database } from '../../platform/database/database.js';
import type { Memo } from '../../platform/database/memo.js';
import { SERVERS_REMEMBERED } from './guild-store.js';
import type { Game, Payment, SchoolDay } from './ledger-store.js';
import type { MemberKey } from './member-store.js';

/**
 * A team whose role was deleted keeps its points: it is `lost`, and `retired` once staff have seen
 * that. A `removed` one is hidden, and waits for housekeeping to delete its points.
 */
export type TeamState = 'active' | 'lost' | 'retired' | 'removed';

export interface Team {
  readonly id: string;
  readonly roleId: string;
  readonly name: string;
  readonly state: TeamState;
}

/** What a team's members earned in some period, and how many of them played. */
export interface TeamTotal {
  readonly points: number;
  readonly players: number;
}

/** The source under which every other is added up. */
const EVERY_SOURCE = 'all';

/** Teams, who is in them, and what they have earned. */
export class TeamStore {
  /** Every command asks for these. */
  readonly #ofServer: Memo<readonly Team[]>;

  constructor(private readonly db: Database) {
    this.#ofServer = db.memo(SERVERS_REMEMBERED);
  }

  /** In the order that they were added. */
  all(guildId: string): readonly Team[] {
    return this.#ofServer.get(
      guildId,
      () => this.db.all<Team>`
        SELECT id, role_id, name, state FROM teams WHERE guild_id = ${guildId} ORDER BY position`,
    );
  }

  /** Call it whenever a server's teams change, or go with it. */
  forget(guildId: string): void {
    this.#ofServer.forget(guildId);
  }

  add(guildId: string, { id, roleId, name, state }: Team): void {
    this.db.run`
      INSERT INTO teams
      SELECT ${guildId}, ${id}, ${roleId}, ${name}, coalesce(max(position), 0) + 1, ${state}
      FROM teams WHERE guild_id = ${guildId}`;
    this.forget(guildId);
  }

  save(guildId: string, { id, name, state }: Team): void {
    this.db.run`
      UPDATE teams SET name = ${name}, state = ${state} WHERE guild_id = ${guildId} AND id = ${id}`;
    this.forget(guildId);
  }

  /** The active team that a member was in when they last played. */
  lastOf({ guildId, userId }: MemberKey): Team | undefined {
    if (this.all(guildId).length === 0) return undefined;
    return this.db.get<Team>`
      SELECT id, role_id, name, state FROM team_members
      CROSS JOIN teams ON teams.guild_id = ${guildId} AND id = team_id
      WHERE team_members.guild_id = ${guildId} AND member_id = ${userId} AND state = 'active'`;
  }

  join({ guildId, userId }: MemberKey, teamId: string): void {
    this.db.run`
      INSERT INTO team_members VALUES (${guildId}, ${userId}, ${teamId})
      ON CONFLICT DO UPDATE SET team_id = excluded.team_id WHERE team_id <> excluded.team_id`;
  }

  leave({ guildId, userId }: MemberKey): void {
    if (this.all(guildId).length === 0) return;
    this.db.run`DELETE FROM team_members WHERE guild_id = ${guildId} AND member_id = ${userId}`;
  }

  memberIds(guildId: string, teamId: string): string[] {
    const rows = this.db.all<{ memberId: string }>`
      SELECT member_id FROM team_members WHERE guild_id = ${guildId} AND team_id = ${teamId}`;
    return rows.map(({ memberId }) => memberId);
  }

  /** Counts the member among the team's players, even for an amount of 0. A removed team gets nothing. */
  addPoints(
    { guildId, userId }: MemberKey,
    teamId: string,
    { source, amount }: Pick<Payment, 'source' | 'amount'>,
    periods: readonly string[],
  ): void {
    for (const period of periods) {
      for (const each of [source, EVERY_SOURCE]) {
        this.db.run`
          INSERT INTO team_points
          SELECT guild_id, id, ${period}, ${each}, ${userId}, ${amount} FROM teams
          WHERE guild_id = ${guildId} AND id = ${teamId} AND state <> 'removed'
          ON CONFLICT DO UPDATE SET amount = amount + excluded.amount WHERE excluded.amount <> 0`;
      }
    }
  }

  /** As `addPoints`, for all of a day's payments that the ledger holds back. */
  addHeldPoints(guildId: string, { day, season }: SchoolDay, periods: readonly string[]): void {
    for (const period of periods) {
      for (const source of [null, EVERY_SOURCE]) {
        this.db.run`
          INSERT INTO team_points
          SELECT teams.guild_id, teams.id, ${period}, coalesce(${source}, source), member_id, amount
          FROM points INDEXED BY points_held
          CROSS JOIN teams ON teams.guild_id = points.guild_id AND teams.id = held_for_team
          WHERE points.guild_id = ${guildId} AND is_held AND day = ${day} AND season = ${season}
            AND state <> 'removed'
          ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;
      }
    }
  }

  total(guildId: string, teamId: string, period: string, game: Game | null): TeamTotal {
    const total = this.db.get<TeamTotal>`
      SELECT coalesce(sum(amount), 0) AS points, count(*) AS players FROM team_points
      WHERE guild_id = ${guildId} AND team_id = ${teamId} AND period = ${period}
        AND source = ${game ?? EVERY_SOURCE}`;
    return total ?? { points: 0, players: 0 };
  }

  /** Deletes up to `limit` rows of a team's points, and the team itself once none is left. */
  deleteSome(guildId: string, teamId: string, limit: number): void {
    const deleted = this.db.run`
      DELETE FROM team_points WHERE guild_id = ${guildId} AND team_id = ${teamId} LIMIT ${limit}`;
    if (deleted === limit) return;
    this.db.run`DELETE FROM team_members WHERE guild_id = ${guildId} AND team_id = ${teamId}`;
    this.db.run`DELETE FROM teams WHERE guild_id = ${guildId} AND id = ${teamId}`;
    this.forget(guildId);
  }
}
