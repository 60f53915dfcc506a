import { execFileSync } from 'node:child_process';
import { range } from 'es-toolkit/math';
import { openApp } from '../../src/cli/open-app.js';
import type { App } from '../../src/features/app.js';
import type { RosterEntry } from '../../src/features/war/rules/roster-entry.js';
import type { Database } from '../../src/platform/database/database.js';
import { openDatabase } from '../../src/platform/database/open.js';
import { createLog } from '../../src/platform/log.js';
import { snowflake, type Guild } from '../../src/playground/stand-in/world.js';
import { callerAt, seatIn } from './school.js';

/** A second connection to the bot's database, used only between timings. */
export class Caretaker {
  readonly #db: Database;
  readonly #app: App;

  constructor(path: string) {
    this.#db = openDatabase(path);
    this.#db.connection.pragma('synchronous = OFF');
    this.#db.connection.pragma('busy_timeout = 10000');
    this.#app = openApp(path, createLog('error', 'no token'), { db: this.#db });
  }

  /** Gives every member a pet, and allowances that no run uses up. */
  async enrol(guilds: readonly Guild[], { withPets = true } = {}): Promise<void> {
    const { classroom, teacher, pets } = this.#app;
    for (const guild of guilds) {
      const staff = callerAt(seatIn(guild, 0));
      const setUp = (): void => {
        teacher.settings.update(staff, { dailyEnergy: 1000, dailyWarMoves: 1_000_000 });
        for (const turn of guild.members.keys()) {
          const member = callerAt(seatIn(guild, turn));
          classroom.gate.admit(member);
          if (withPets && !pets.owned.active(member)) pets.owned.adopt(member, 'Ashkit');
        }
      };
      await classroom.transactions.change(staff, setUp, Infinity);
    }
  }

  /** How many interactions have changed something. */
  changes(): number {
    return this.#db.number`SELECT count(*) FROM handled_interactions`;
  }

  renewWars(guilds: readonly Guild[]): void {
    this.#db.transaction(() => {
      for (const guild of guilds) {
        if (this.#app.war.history.current(guild.id).winners)
          this.#app.war.roster.reset(callerAt(seatIn(guild, 0)));
      }
    });
  }

  /** Begins each server's next war, among these creatures. */
  beginWars(guilds: readonly Guild[], entries: readonly RosterEntry[]): void {
    const { history, lifecycle } = this.#app.war;
    const roster = entries.map((entry) => ({ ...entry, isAlive: true, isSample: false }));
    this.#db.transaction(() => {
      for (const { id: guildId } of guilds)
        lifecycle.begin({ guildId, number: history.current(guildId).number + 1 }, roster);
    });
    this.#flush();
  }

  movesPlayed({ id }: Guild): number {
    return this.#db.read(() => this.#app.war.history.current(id).moveCount);
  }

  /** Makes a server's open arena round due, as midnight would. */
  endArenaDay(guildId: string): void {
    this.#db.run`UPDATE arena_rounds SET due_after = '2000-01-01' WHERE guild_id = ${guildId}`;
  }

  settledEntries(guildId: string): number {
    return this.#db.number`SELECT count(points) FROM arena_entries WHERE guild_id = ${guildId}`;
  }

  /**
   * Gives each member of a server this many won battles on each of the past days, in place of any
   * history that it had. Returns how many rows that is.
   */
  addHistory({ id }: Guild, days: number, battlesADay: number): number {
    const db = this.#db;
    db.transaction(() => {
      for (const table of ['plays', 'points', 'point_totals'])
        db.run(`DELETE FROM ${table} WHERE guild_id = ?`, id);
      db.run`
        WITH RECURSIVE battle (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM battle LIMIT ${days * battlesADay})
        INSERT INTO plays
        SELECT guild_id, id, date('now', (n / CAST(${battlesADay} AS INTEGER) - ${days - 1}) || ' days'), 1, 'pets',
          CAST(1500000000000000000 + n AS TEXT)
        FROM members CROSS JOIN battle WHERE guild_id = ${id}`;
      db.run`
        INSERT INTO points (guild_id, member_id, key, source, amount, day, season)
        SELECT guild_id, member_id, 'wild:' || game_id, game, 1 + member_id % 5, day, season
        FROM plays WHERE guild_id = ${id}`;
      db.run`
        INSERT INTO point_totals (guild_id, period, member_id, source, amount)
        SELECT guild_id, '1/' || date(day, '-6 days', 'weekday 1') AS week, member_id, source, sum(amount)
        FROM points WHERE guild_id = ${id} GROUP BY member_id, week`;
      db.run`
        INSERT INTO point_totals (guild_id, period, member_id, source, amount)
        SELECT guild_id, value, member_id, source, sum(amount)
        FROM point_totals CROSS JOIN json_each('["1", "all"]') WHERE guild_id = ${id} GROUP BY value, member_id`;
    });
    this.#flush();
    return this.rowsOfHistory(id);
  }

  rowsOfHistory(guildId: string): number {
    return this.#db.number`
      SELECT (SELECT count(*) FROM plays WHERE guild_id = ${guildId})
        + (SELECT count(*) FROM points WHERE guild_id = ${guildId})`;
  }

  /** Adds servers of five members, each with 20 records of interactions that have expired. */
  addServers(count: number): void {
    const db = this.#db;
    db.transaction(() => {
      for (let server = 0; server < count; server++) {
        const id = snowflake();
        db.run`INSERT INTO guilds (id) VALUES (${id})`;
        for (const member of ['1', '2', '3', '4', '5']) {
          db.run`INSERT INTO members (guild_id, id, name) VALUES (${id}, ${member}, 'Student')`;
          db.run`INSERT INTO plays VALUES (${id}, ${member}, '2020-01-01', 1, 'war', '1')`;
        }
        for (const number of range(1, 21)) {
          db.run`INSERT INTO handled_interactions VALUES (${id}, ${String(number)}, 0)`;
        }
      }
    });
    this.#flush();
  }

  /** The sweep goes in the order of the ids, so the last server's expired rows are the last to go. */
  isSwept(): boolean {
    const left = this.#db.number`
      SELECT count(*) FROM handled_interactions
      WHERE guild_id = (SELECT max(id) FROM guilds) AND handled_at = 0`;
    return left === 0;
  }

  close(): Promise<void> {
    return this.#app.close();
  }

  /** Otherwise one of the bot's commits would wait for the disk to take these rows and free their log. */
  #flush(): void {
    this.#db.connection.pragma('wal_checkpoint(TRUNCATE)');
    execFileSync('sync');
  }
}
