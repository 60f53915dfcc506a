import type { Database } from './database.js';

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
}

export interface Guild extends Settings {
  readonly id: string;
  readonly season: number;
  readonly earliestDay: string;
  readonly pausedFrom: number;
  readonly pausedUntil: number;
  readonly pausedEarlier: number;
  readonly leftAt: number | null;
}

/** Servers, and the interactions that have changed each one. */
export class GuildStore {
  constructor(private readonly db: Database) {}

  exists(id: string): boolean {
    return this.db.number`SELECT 1 FROM guilds WHERE id = ${id}` === 1;
  }

  create(id: string): void {
    this.db.run`INSERT INTO guilds (id) VALUES (${id})`;
  }

  get(id: string): Guild {
    const guild = this.db.get<Guild>`SELECT * FROM guilds WHERE id = ${id}`;
    if (!guild) throw new Error(`Server ${id} has not been created.`);
    return guild;
  }

  all(): Guild[] {
    return this.db.all<Guild>`SELECT * FROM guilds`;
  }

  save(guild: Guild): void {
    this.db.run`
      UPDATE guilds SET
        time_zone = ${guild.timeZone}, channels_json = ${guild.channels},
        daily_energy = ${guild.dailyEnergy}, points_cap = ${guild.pointsCap},
        daily_war_moves = ${guild.dailyWarMoves}, has_goblin_hunt = ${guild.hasGoblinHunt},
        has_private_battles = ${guild.hasPrivateBattles},
        has_leaderboards = ${guild.hasLeaderboards}, season = ${guild.season},
        earliest_day = ${guild.earliestDay}, paused_from = ${guild.pausedFrom},
        paused_until = ${guild.pausedUntil}, paused_earlier = ${guild.pausedEarlier},
        left_at = ${guild.leftAt}
      WHERE id = ${guild.id}`;
  }

  /** Everything else that the server has goes with it. */
  delete(id: string): void {
    this.db.run`DELETE FROM guilds WHERE id = ${id}`;
  }

  /** A server that is being played in has not been left, whatever the gateway says. */
  markPresent(id: string): void {
    this.db.run`UPDATE guilds SET left_at = NULL WHERE id = ${id} AND left_at IS NOT NULL`;
  }

  hasHandled(guildId: string, interactionId: string): boolean {
    const found = this.db.number`
      SELECT 1 FROM handled_interactions WHERE guild_id = ${guildId} AND id = ${interactionId}`;
    return found === 1;
  }

  markHandled(guildId: string, interactionId: string, now: number): void {
    this.db.run`INSERT INTO handled_interactions VALUES (${guildId}, ${interactionId}, ${now})`;
  }

  forgetHandled(guildId: string, before: number): void {
    this.db.run`
      DELETE FROM handled_interactions WHERE guild_id = ${guildId} AND handled_at < ${before}`;
  }
}
