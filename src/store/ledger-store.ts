import type { Database } from './database.js';
import type { MemberKey } from './member-store.js';

export type Game = 'war' | 'pets' | 'mahjong';

/** Where points come from. */
export type Source = Game | 'staff';

/** A day of a season. */
export interface SchoolDay {
  readonly day: string;
  readonly season: number;
}

export interface Payment {
  /** Names what is paid for. A member is paid once for each key. */
  readonly key: string;
  readonly source: Source;
  readonly amount: number;
}

export interface Standing {
  readonly memberId: string;
  readonly name: string;
  readonly points: number;
  /** Equal points share a place. */
  readonly place: number;
}

export interface WeekOfPlay {
  readonly week: string;
  readonly memberId: string;
  readonly name: string;
  readonly daysActive: number;
  readonly games: number;
  readonly points: number;
}

/** Points, their running totals, and who played when. */
export class LedgerStore {
  constructor(private readonly db: Database) {}

  /** Returns false, and adds nothing, if this key has been paid. */
  add(member: MemberKey, payment: Payment, when: SchoolDay, periods: readonly string[]): boolean {
    const { guildId, userId } = member;
    const { key, source, amount } = payment;
    const added = this.db.run`
      INSERT INTO points
      VALUES (${guildId}, ${userId}, ${key}, ${source}, ${amount}, ${when.day}, ${when.season})
      ON CONFLICT DO NOTHING`;
    for (const period of added && amount !== 0 ? periods : []) {
      this.db.run`
        INSERT INTO point_totals VALUES (${guildId}, ${period}, ${userId}, ${source}, ${amount})
        ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;
    }
    return added > 0;
  }

  total({ guildId, userId }: MemberKey, period: string): number {
    return this.db.number`
      SELECT sum(amount) FROM point_totals
      WHERE guild_id = ${guildId} AND period = ${period} AND member_id = ${userId}`;
  }

  standings(guildId: string, period: string, game: Game | null): Standing[] {
    return this.db.all<Standing>`
      SELECT member_id, name, points, rank() OVER (ORDER BY points DESC) AS place
      FROM (
        SELECT member_id, sum(amount) AS points FROM point_totals
        WHERE guild_id = ${guildId} AND period = ${period} AND source = coalesce(${game}, source)
        GROUP BY member_id
      )
      CROSS JOIN members ON members.guild_id = ${guildId} AND id = member_id
      WHERE is_ranked
      ORDER BY points DESC, name, member_id`;
  }

  addPlay({ guildId, userId }: MemberKey, when: SchoolDay, game: Game, gameId: string): void {
    this.db.run`
      INSERT INTO plays
      VALUES (${guildId}, ${userId}, ${when.day}, ${when.season}, ${game}, ${gameId})
      ON CONFLICT DO NOTHING`;
  }

  daysPlayed({ guildId, userId }: MemberKey): number {
    return this.db.number`
      SELECT count(DISTINCT day) FROM plays WHERE guild_id = ${guildId} AND member_id = ${userId}`;
  }

  /** How many times a member has been paid for keys that begin with `kind:`. */
  timesPaid({ guildId, userId }: MemberKey, kind: string): number {
    return this.db.number`
      SELECT count(*) FROM points
      WHERE guild_id = ${guildId} AND member_id = ${userId}
        AND key > ${`${kind}:`} AND key < ${`${kind};`}`;
  }

  /** A row for each member who took part in a season and each week in which anyone did. */
  weeks(guildId: string, season: number): WeekOfPlay[] {
    return this.db.all<WeekOfPlay>`
      WITH events AS (
        SELECT member_id, day, day AS played_on, game || game_id AS game, 0 AS amount
        FROM plays WHERE guild_id = ${guildId} AND season = ${season}
        UNION ALL
        SELECT member_id, day, NULL, NULL, amount
        FROM points WHERE guild_id = ${guildId} AND season = ${season}
      ), sums AS MATERIALIZED (
        SELECT date(day, '-6 days', 'weekday 1') AS week, member_id,
          count(DISTINCT played_on) AS days, count(DISTINCT game) AS games, sum(amount) AS points
        FROM events GROUP BY week, member_id
      )
      SELECT week, member_id, name,
        ifnull(days, 0) AS days_active, ifnull(games, 0) AS games, ifnull(points, 0) AS points
      FROM (SELECT DISTINCT week FROM sums)
      CROSS JOIN (SELECT DISTINCT member_id FROM sums)
      LEFT JOIN sums USING (week, member_id)
      JOIN members ON members.guild_id = ${guildId} AND id = member_id
      ORDER BY week, name, member_id`;
  }
}
