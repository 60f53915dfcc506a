import type { Database } from '../../platform/database/database.js';
import type { MemberKey } from './member-store.js';

/** One of a feature's `games`. */
export type Game = string;

/** A day of a season. */
export interface SchoolDay {
  readonly day: string;
  readonly season: number;
}

export interface Payment {
  /** Names what is paid for. A member is paid once for each key. */
  readonly key: string;
  /** A game, or `staff`. */
  readonly source: string;
  readonly amount: number;
  /** The daily cap neither limits it nor counts it: the game has a limit of its own. */
  readonly isOutsideCap?: boolean;
}

export interface Standing {
  readonly memberId: string;
  readonly name: string;
  readonly points: number;
  /** Equal points share a place. */
  readonly place: number;
}

/** One member's part in one week, which is named by its Monday. */
export interface WeekOfPlay {
  readonly week: string;
  readonly daysActive: number;
  readonly games: number;
  readonly points: number;
}

/** Points, their running totals, and who played when. */
export class LedgerStore {
  constructor(private readonly db: Database) {}

  /** Returns false, and adds nothing, if this key has been paid. One that got nothing has not. */
  add(member: MemberKey, payment: Payment, when: SchoolDay, periods: readonly string[]): boolean {
    const { guildId, userId } = member;
    const { key, source, amount } = payment;
    const added = this.db.run`
      INSERT INTO points (guild_id, member_id, key, source, amount, day, season)
      VALUES (${guildId}, ${userId}, ${key}, ${source}, ${amount}, ${when.day}, ${when.season})
      ON CONFLICT DO UPDATE SET amount = excluded.amount, day = excluded.day, season = excluded.season
      WHERE amount = 0`;
    for (const period of added && amount !== 0 ? periods : []) {
      this.db.run`
        INSERT INTO point_totals VALUES (${guildId}, ${period}, ${userId}, ${source}, ${amount})
        ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;
    }
    return added > 0;
  }

  /** Marks a payment that was added to no period, for `release`. */
  hold({ guildId, userId }: MemberKey, key: string, teamId: string | null): void {
    this.db.run`
      UPDATE points SET is_held = 1, held_for_team = ${teamId}
      WHERE guild_id = ${guildId} AND member_id = ${userId} AND key = ${key}`;
  }

  isAnyHeld(guildId: string): boolean {
    const found = this.db.number`
      SELECT 1 FROM points INDEXED BY points_held WHERE guild_id = ${guildId} AND is_held LIMIT 1`;
    return found === 1;
  }

  heldDays(guildId: string): SchoolDay[] {
    return this.db.all<SchoolDay>`
      SELECT DISTINCT day, season FROM points INDEXED BY points_held
      WHERE guild_id = ${guildId} AND is_held`;
  }

  /** Adds a day's held payments to the totals. */
  release(guildId: string, { day, season }: SchoolDay, periods: readonly string[]): void {
    for (const period of periods) {
      this.db.run`
        INSERT INTO point_totals
        SELECT guild_id, ${period}, member_id, source, amount FROM points INDEXED BY points_held
        WHERE guild_id = ${guildId} AND is_held AND day = ${day} AND season = ${season} AND amount <> 0
        ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;
    }
    this.db.run`
      UPDATE points INDEXED BY points_held SET is_held = 0, held_for_team = NULL
      WHERE guild_id = ${guildId} AND is_held AND day = ${day} AND season = ${season}`;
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

  /** How many ranked members have more points than this. It sorts nothing, unlike `standings`. */
  countAbove(guildId: string, period: string, points: number): number {
    return this.db.number`
      SELECT count(*) FROM (
        SELECT member_id FROM point_totals WHERE guild_id = ${guildId} AND period = ${period}
        GROUP BY member_id HAVING sum(amount) > ${points}
      )
      CROSS JOIN members ON members.guild_id = ${guildId} AND id = member_id
      WHERE is_ranked`;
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

  /** Each week of a season in which a member played, or gained or lost points. */
  weeks({ guildId, userId }: MemberKey, season: number): WeekOfPlay[] {
    // A week's totals are under `season/Monday`, and `0` is the character after `/`.
    return this.db.all<WeekOfPlay>`
      SELECT week, sum(days) AS days_active, sum(games) AS games, sum(points) AS points FROM (
        SELECT date(day, '-6 days', 'weekday 1') AS week,
          count(DISTINCT day) AS days, count(DISTINCT game || game_id) AS games, 0 AS points
        FROM plays WHERE guild_id = ${guildId} AND member_id = ${userId} AND season = ${season}
        GROUP BY week
        UNION ALL
        SELECT substr(period, -10), 0, 0, amount FROM point_totals
        WHERE guild_id = ${guildId} AND member_id = ${userId}
          AND period > ${`${season}/`} AND period < ${`${season}0`}
      ) GROUP BY week`;
  }
}
