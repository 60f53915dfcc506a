import type { Database } from '../../platform/database/database.js';
import type { Memo } from '../../platform/database/memo.js';

export const NICKNAME_RULES = ['filtered', 'free', 'off'] as const;

/** As a server's language, it means the one that the server has on Discord. */
export const AUTO_LANGUAGE = 'auto';

/** What a teacher can set for a server. */
export interface Settings {
  readonly timeZone: string;
  /** Where games are allowed. Empty means everywhere. */
  readonly channels: readonly string[];
  readonly dailyEnergy: number;
  readonly pointsCap: number;
  readonly dailyWarMoves: number;
  readonly hasGoblinHunt: boolean;
  readonly hasPrivateBattles: boolean;
  readonly hasLeaderboards: boolean;
  readonly nicknames: (typeof NICKNAME_RULES)[number];
  /** How many days of answered questions make a week count for credit. */
  readonly creditDays: number;
  /** How many such weeks earn full credit. */
  readonly creditWeeks: number;
  /** What full credit is worth in the gradebook. */
  readonly creditPoints: number;
  /** For public messages: one of the catalogues' languages, or `AUTO_LANGUAGE`. */
  readonly language: string;
}

export interface Guild extends Settings {
  readonly id: string;
  readonly season: number;
  /** False until staff set the time zone, which is UTC meanwhile. */
  readonly hasChosenZone: boolean;
  readonly earliestDay: string;
  readonly pausedFrom: number;
  readonly pausedUntil: number;
  readonly pausedEarlier: number;
  /** When its data last changed, as of the latest housekeeping. */
  readonly changedAt: number;
  /** False in a server that installed only the commands, which the bot can therefore not leave. */
  readonly hasHadBot: boolean;
  readonly leftAt: number | null;
  /** A channel for games was deleted, and staff have not changed the list since. */
  readonly hasLostChannel: boolean;
  /** Its members' data is on its way out, and nothing may show it meanwhile. */
  readonly isErasing: boolean;
}

export const SERVERS_REMEMBERED = 5000;

/** Servers, and the interactions that have changed each one. */
export class GuildStore {
  readonly #rows: Memo<Guild | undefined>;

  constructor(private readonly db: Database) {
    this.#rows = db.memo(SERVERS_REMEMBERED);
  }

  find(id: string): Guild | undefined {
    return this.#rows.get(id, () => this.db.get<Guild>`SELECT * FROM guilds WHERE id = ${id}`);
  }

  get(id: string): Guild {
    const guild = this.find(id);
    if (!guild) throw new Error(`Server ${id} has not been created.`);
    return guild;
  }

  /** A new server starts with private battles, so that a large class does not flood its channel. */
  create(id: string): void {
    this.#rows.forget(id);
    this.db.run`INSERT INTO guilds (id, has_private_battles) VALUES (${id}, 1)`;
  }

  /** The next few servers' ids, in order. */
  idsAfter(id: string, limit: number): string[] {
    return this.db.all<{
      id: string;
    }>`SELECT id FROM guilds WHERE id > ${id} ORDER BY id LIMIT ${limit}`.map((row) => row.id);
  }

  save(guild: Guild): void {
    this.#rows.forget(guild.id);
    this.db.run`
      UPDATE guilds SET
        time_zone = ${guild.timeZone}, channels_json = ${guild.channels},
        daily_energy = ${guild.dailyEnergy}, points_cap = ${guild.pointsCap},
        daily_war_moves = ${guild.dailyWarMoves}, has_goblin_hunt = ${guild.hasGoblinHunt},
        has_private_battles = ${guild.hasPrivateBattles},
        has_leaderboards = ${guild.hasLeaderboards}, season = ${guild.season},
        nicknames = ${guild.nicknames}, language = ${guild.language},
        credit_days = ${guild.creditDays}, credit_weeks = ${guild.creditWeeks},
        credit_points = ${guild.creditPoints}, has_chosen_zone = ${guild.hasChosenZone},
        earliest_day = ${guild.earliestDay}, paused_from = ${guild.pausedFrom},
        paused_until = ${guild.pausedUntil}, paused_earlier = ${guild.pausedEarlier},
        changed_at = ${guild.changedAt}, has_had_bot = ${guild.hasHadBot},
        left_at = ${guild.leftAt}, has_lost_channel = ${guild.hasLostChannel},
        is_erasing = ${guild.isErasing}
      WHERE id = ${guild.id}`;
  }

  /** Everything else that the server has goes with it. */
  delete(id: string): void {
    this.#rows.forget(id);
    this.db.run`DELETE FROM guilds WHERE id = ${id}`;
  }

  hasHandled(guildId: string, interactionId: string): boolean {
    const found = this.db.number`
      SELECT 1 FROM handled_interactions WHERE guild_id = ${guildId} AND id = ${interactionId}`;
    return found === 1;
  }

  markHandled(guildId: string, interactionId: string, now: number): void {
    this.db.run`INSERT INTO handled_interactions VALUES (${guildId}, ${interactionId}, ${now})`;
  }

  lastHandledAt(guildId: string): number {
    return this.db
      .number`SELECT max(handled_at) FROM handled_interactions WHERE guild_id = ${guildId}`;
  }

  /** Returns how many it forgot. */
  forgetHandled(guildId: string, before: number, limit: number): number {
    return this.db.run`
      DELETE FROM handled_interactions WHERE guild_id = ${guildId} AND handled_at < ${before}
      LIMIT ${limit}`;
  }
}
