import type { WriteQueue } from '../platform/database/write-queue.js';
import { ServerBusy } from '../platform/discord/application.js';
import { Refusal } from '../platform/text/refusal.js';
import type { Caller } from './caller.js';
import type { DayEnds } from './day-ends.js';
import type { Erasures } from './erasures.js';
import type { OpenFeature } from './hooks.js';
import type { Guild } from './store/guild-store.js';
import type { ClassroomStore } from './store/index.js';

/** The transactions that every handler runs in. */
export class Transactions {
  constructor(
    private readonly store: ClassroomStore,
    private readonly writes: WriteQueue,
    private readonly erasures: Erasures,
    private readonly dayEnds: DayEnds,
    private readonly features: readonly OpenFeature[],
  ) {}

  /**
   * Runs `work` and keeps nothing. A server that is new is seen as it would begin.
   * @throws ServerBusy while the server's data is being erased, or a day of its is being settled.
   */
  read<Result>({ guildId, now }: Pick<Caller, 'guildId' | 'now'>, work: () => Result): Result {
    const { db } = this.store;
    const stored = db.read(() => this.#findOpen(guildId, now) && { result: work() });
    if (stored) return stored.result;
    return db.preview(() => {
      this.#welcome(guildId);
      return work();
    });
  }

  /**
   * Runs `work` and keeps all of it or none. A second delivery does nothing and returns null.
   * @throws OutOfTime if it cannot begin within `patience` milliseconds, or ServerBusy as `read` does.
   */
  change<Result>(
    { guildId, interactionId, now }: Caller,
    work: () => Result,
    patience: number,
  ): Promise<Result | null> {
    const { db, guilds } = this.store;
    return this.writes.submit(() => {
      if (guilds.hasHandled(guildId, interactionId)) return null;
      const before = db.changesSoFar;
      const guild = this.#findOpen(guildId, now);
      if (!guild) this.#welcome(guildId);
      // A server that plays on after the bot has left still has the commands, and keeps its data.
      else if (guild.leftAt !== null) guilds.save({ ...guild, leftAt: null, hasHadBot: false });
      const result = work();
      // A season's standings are final, so it cannot end without one of its days.
      if (guild && this.dayEnds.isStalled(guildId) && guilds.get(guildId).season !== guild.season) {
        throw new Refusal('season-waits-for-day');
      }
      if (db.changesSoFar > before) guilds.markHandled(guildId, interactionId, now);
      return result;
    }, patience);
  }

  /**
   * A change that nobody asked for. It waits until the server's erasure and past days are settled,
   * and does nothing for a server that is gone, or while one of its days cannot be settled.
   */
  async byItself<Result>(
    guildId: string,
    clock: () => number,
    work: (guild: Guild, now: number) => Result,
  ): Promise<Result | undefined> {
    for (;;) {
      try {
        return await this.writes.submit(() => {
          const now = clock();
          const guild = this.#findOpen(guildId, now);
          return guild && !this.dayEnds.isStalled(guildId) ? work(guild, now) : undefined;
        });
      } catch (error) {
        if (!(error instanceof ServerBusy)) throw error;
        await error.whenFree();
      }
    }
  }

  #findOpen(guildId: string, now: number): Guild | undefined {
    const guild = this.store.guilds.find(guildId);
    if (guild?.isErasing) throw new ServerBusy(() => this.erasures.finish(guildId));
    if (guild && this.dayEnds.isDue(guild, now)) {
      throw new ServerBusy(() => this.dayEnds.finish(guildId, now));
    }
    return guild;
  }

  #welcome(guildId: string): void {
    this.store.guilds.create(guildId);
    for (const { feature, parts } of this.features) feature.welcome?.(parts, guildId);
  }
}
