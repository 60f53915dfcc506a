import type { Guild } from '../../store/guild-store.js';
import type { Store } from '../../store/store.js';
import { DAY, dayOf, playTime } from '../classroom/calendar.js';

/** How long a server's data waits for the bot to be invited back. */
const GRACE = 30 * DAY;

export interface Presence {
  /** Whether a server belongs to this process's shards. */
  serves(guildId: string): boolean;
  isMemberOf(guildId: string): boolean;
}

/** Deletes what is no longer needed. No game depends on it, and it can run any number of times. */
export class Housekeeping {
  constructor(private readonly store: Store) {}

  sweep(now: number, presence: Presence): void {
    this.store.db.transaction(() => {
      for (const guild of this.store.guilds.all()) {
        if (!presence.serves(guild.id)) continue;
        const leftAt = presence.isMemberOf(guild.id) ? null : (guild.leftAt ?? now);
        if (leftAt !== guild.leftAt) this.store.guilds.save({ ...guild, leftAt });
        if (leftAt !== null && now - leftAt >= GRACE) this.store.guilds.delete(guild.id);
        else this.#forgetExpired(guild, now);
      }
    });
  }

  #forgetExpired(guild: Guild, now: number): void {
    this.store.guilds.forgetHandled(guild.id, now - DAY);
    this.store.confirmations.forgetExpired(guild.id, playTime(guild, now));
    this.store.battles.forgetLapsed(guild.id, playTime(guild, now));
    this.store.limits.forgetExpired(guild.id, dayOf(guild, now), now);
  }
}
