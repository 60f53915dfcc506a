import { OutOfTime, type WriteQueue } from '../platform/database/write-queue.js';
import type { Log } from '../platform/log.js';
import { phrase } from '../platform/text/phrase.js';
import { dayOf, HOUR, MINUTE } from './calendar.js';
import type { OpenFeature } from './hooks.js';
import type { Ledger } from './ledger.js';
import type { StaffLog } from './staff-log.js';
import type { Guild } from './store/guild-store.js';
import type { ClassroomStore } from './store/index.js';

/** A step waits this long for another process's lock, which leaves a command the time to answer. */
const LOCK_WAIT_MS = 1000;
const RETRY_AFTER = MINUTE;
const LOG_AGAIN_AFTER = HOUR;

const UNSETTLED = phrase('log-day-unsettled');
const SETTLED = phrase('log-day-settled');

/** A server whose latest attempt to settle failed. */
interface Stall {
  readonly since: number;
  readonly triedAt: number;
  readonly loggedAt: number;
}

/**
 * Has the features settle the days that are over: at the next command, or else at housekeeping.
 * If that fails, the server plays on without the day, whose points count only once it is whole.
 */
export class DayEnds {
  readonly #running = new Map<string, Promise<void>>();
  readonly #stalls = new Map<string, Stall>();

  constructor(
    private readonly store: ClassroomStore,
    private readonly writes: WriteQueue,
    private readonly features: readonly OpenFeature[],
    private readonly ledger: Ledger,
    private readonly staffLog: StaffLog,
    private readonly log: Log,
  ) {}

  /** Whether `finish` has anything to try. After a failure it has not, for a minute. */
  isDue(guild: Guild, now: number): boolean {
    const stall = this.#stalls.get(guild.id);
    if (stall) return Math.abs(now - stall.triedAt) >= RETRY_AFTER;
    try {
      return this.#isAnyLeft(guild, now);
    } catch {
      return true; // `finish` meets the same fault, and reports it.
    }
  }

  /** Whether a day that is over could not be settled. Whatever needs it whole must wait. */
  isStalled(guildId: string): boolean {
    return this.#stalls.has(guildId);
  }

  /** Settles all that is due, a step at a time between other servers' commands. It never fails. */
  async finish(guildId: string, now: number): Promise<void> {
    let running = this.#running.get(guildId);
    if (!running) {
      running = this.#settleAll(guildId, now)
        .catch((err: unknown) => this.#stall(guildId, now, err))
        .finally(() => this.#running.delete(guildId));
      this.#running.set(guildId, running);
    }
    await running;
  }

  /** Settles every server's days and keeps nothing. Returns what failed, by server. */
  rehearse(now: number): Map<string, unknown> {
    const { db, guilds } = this.store;
    const faults = new Map<string, unknown>();
    for (const id of guilds.idsAfter('', -1)) {
      try {
        if (!db.read(() => this.isDue(guilds.get(id), now))) continue;
        db.rehearse(() => {
          while (this.#settleSome(id, now));
        });
      } catch (error) {
        faults.set(id, error);
      }
    }
    return faults;
  }

  async #settleAll(guildId: string, now: number): Promise<void> {
    const step = (): Promise<boolean> =>
      this.writes
        .submit(() => this.#settleSome(guildId, now), LOCK_WAIT_MS)
        .catch((error: unknown) => {
          // A long queue of this process's own is no fault.
          if (error instanceof OutOfTime && !this.writes.isLockedOut) return true;
          throw error;
        });
    while (await step());
    if (this.#stalls.delete(guildId)) this.log.info({ guild: guildId }, 'The day is settled now');
  }

  /** Returns whether more is due. */
  #settleSome(guildId: string, now: number): boolean {
    const guild = this.store.guilds.find(guildId);
    if (!guild || guild.isErasing) return false;
    const due = this.#firstDue(guild, now);
    const today = dayOf(guild, now);
    this.ledger.holdBack(() => due?.feature.dayEnd?.settleSome(due.parts, guildId, today, now));
    if (this.#firstDue(guild, now)) return true;
    this.ledger.release(guildId);

    // A full disk or a lock keeps the first line out of the staff log until now.
    const stall = this.#stalls.get(guildId);
    if (stall) this.#tellStaff(guildId, stall.since);
    if (this.#areStaffWaiting(guildId)) this.staffLog.recordByBot(guildId, now, SETTLED);
    return false;
  }

  async #stall(guildId: string, now: number, err: unknown): Promise<void> {
    const { since = now, loggedAt = -Infinity } = this.#stalls.get(guildId) ?? {};
    const isLogged = Math.abs(now - loggedAt) < LOG_AGAIN_AFTER;
    this.#stalls.set(guildId, { since, triedAt: now, loggedAt: isLogged ? loggedAt : now });
    if (!isLogged) {
      this.log.error({ err, guild: guildId }, 'A day could not be settled. Run "menagerie doctor"');
    }
    if (err instanceof OutOfTime) return;
    const told = this.writes.submit(() => this.#tellStaff(guildId, since), LOCK_WAIT_MS);
    await Promise.allSettled([told]);
  }

  #tellStaff(guildId: string, since: number): void {
    if (!this.#areStaffWaiting(guildId)) this.staffLog.recordByBot(guildId, since, UNSETTLED);
  }

  #areStaffWaiting(guildId: string): boolean {
    return this.store.staffLog.latestOf(guildId, UNSETTLED.key, SETTLED.key) === UNSETTLED.key;
  }

  #isAnyLeft(guild: Guild, now: number): boolean {
    return this.#firstDue(guild, now) !== undefined || this.store.ledger.isAnyHeld(guild.id);
  }

  #firstDue(guild: Guild, now: number): OpenFeature | undefined {
    return this.features.find(({ feature, parts }) =>
      feature.dayEnd?.isDue(parts, guild.id, dayOf(guild, now)),
    );
  }
}
