import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Backups } from '../platform/database/backups.js';
import type { Compactor } from '../platform/database/compactor.js';
import type { WriteQueue } from '../platform/database/write-queue.js';
import type { Presence } from '../platform/discord/application.js';
import { phrase } from '../platform/text/phrase.js';
import { DAY, dayOf, playTime } from './calendar.js';
import type { DayEnds } from './day-ends.js';
import type { Erasures } from './erasures.js';
import type { OpenFeature } from './hooks.js';
import type { StaffLog } from './staff-log.js';
import type { Guild } from './store/guild-store.js';
import type { ClassroomStore } from './store/index.js';
import type { Teams } from './teams.js';

/** How long a server's data waits for the bot to be invited back. */
const GRACE = 30 * DAY;

/** A server without the bot cannot remove it. Its grace begins once nothing has changed for this long. */
const UNUSED_AFTER = 365 * DAY;

/** One step sweeps this many servers, which takes a few milliseconds. */
const SERVERS_A_STEP = 25;

/** A large class leaves tens of thousands of interactions a day. One step forgets this many. */
const HANDLED_A_STEP = 2000;

/** Brings the data in line with Discord and the clock. It can run any number of times. */
export class Housekeeping {
  #isStopping = false;

  constructor(
    private readonly store: ClassroomStore,
    private readonly writes: WriteQueue,
    private readonly erasures: Erasures,
    private readonly dayEnds: DayEnds,
    private readonly teams: Teams,
    private readonly staffLog: StaffLog,
    private readonly features: readonly OpenFeature[],
    private readonly compactor: Compactor,
    private readonly backups: Backups | undefined,
  ) {}

  /**
   * Sweeps this process's servers, a few at a time between commands, and looks after the files.
   * @throws the first server's failure, once the others have been swept.
   */
  async sweep(clock: () => number, presence: Presence): Promise<void> {
    void this.backups?.keepHouse(clock());
    await Promise.all([
      this.writes.submit(() => this.compactor.keepHouse(clock())),
      this.#sweepAll(this.#servedInGroups(presence), clock, presence),
    ]);
  }

  sweepOne(guildId: string, clock: () => number, presence: Presence): Promise<void> {
    return this.#sweepAll([[guildId]], clock, presence);
  }

  /** Ends a sweep that is under way at its next step. */
  stop(): void {
    this.#isStopping = true;
  }

  *#servedInGroups(presence: Presence): Generator<string[]> {
    let last: string | undefined = '';
    while (last !== undefined && !this.#isStopping) {
      const ids = this.store.guilds.idsAfter(last, SERVERS_A_STEP);
      yield ids.filter((id) => presence.serves(id));
      last = ids[SERVERS_A_STEP - 1];
    }
  }

  async #sweepAll(
    groups: Iterable<readonly string[]>,
    clock: () => number,
    presence: Presence,
  ): Promise<void> {
    const unfinished: string[] = [];
    let failure: Error | undefined;
    const apart = (id: string, work: Promise<void>): Promise<void> =>
      work.catch((cause: unknown) => {
        failure ??= new Error(`Server ${id} could not be swept`, { cause });
      });
    const begin = async (id: string): Promise<void> => {
      if (await this.writes.submit(() => this.#begin(id, clock(), presence))) unfinished.push(id);
    };

    for (const ids of groups) {
      await Promise.all([nextTurn(), ...ids.map((id) => apart(id, begin(id)))]);
    }
    for (const id of unfinished) await apart(id, this.#finish(id, clock, presence));
    if (failure) throw failure;
  }

  /** Does what is quick, and returns whether a long job is left. */
  #begin(id: string, now: number, presence: Presence): boolean {
    const stored = this.store.guilds.find(id);
    if (!stored) return false;
    if (!stored.isErasing) this.#sweepServer(stored, now, presence);
    const guild = this.store.guilds.get(id);
    return guild.isErasing || this.#forgetSomeHandled(id, now) || this.dayEnds.isDue(guild, now);
  }

  async #finish(id: string, clock: () => number, presence: Presence): Promise<void> {
    await this.erasures.finish(id);
    const forgetSome = (): boolean => this.#forgetSomeHandled(id, clock());
    while (!this.#isStopping && (await this.writes.submit(forgetSome)));
    if (this.#isStopping) return;
    const isDayDue = this.store.db.read(() => {
      const guild = this.store.guilds.find(id);
      return guild && this.dayEnds.isDue(guild, clock());
    });
    if (isDayDue) await this.dayEnds.finish(id, clock());
    await this.writes.submit(() => {
      const guild = this.store.guilds.find(id);
      if (guild && isAbandoned(guild, clock(), presence)) this.erasures.deleteServer(id);
    });
  }

  /** Forgets interactions that are too old to come again, and returns whether more may be left. */
  #forgetSomeHandled(id: string, now: number): boolean {
    return this.store.guilds.forgetHandled(id, now - DAY, HANDLED_A_STEP) === HANDLED_A_STEP;
  }

  #sweepServer(stored: Guild, now: number, presence: Presence): void {
    if (isAbandoned(stored, now, presence)) return this.erasures.beginForEveryone(stored.id);
    const isMember = presence.isMemberOf(stored.id);
    const hasHadBot = stored.hasHadBot || isMember;
    const changedAt = Math.max(stored.changedAt, this.store.guilds.lastHandledAt(stored.id)) || now;
    const isGone = isOutOfUse({ ...stored, changedAt }, now, presence);
    const leftAt = isGone ? (stored.leftAt ?? now) : null;

    const seen = { ...stored, hasHadBot, leftAt, changedAt };
    const guild = this.#dropDeletedChannels(seen, now, presence);
    if (JSON.stringify(guild) !== JSON.stringify(stored)) this.store.guilds.save(guild);
    this.teams.keepHouse(guild.id, now, presence);
    this.#forgetExpired(guild, now);
    if (presence.isCutOff?.(guild.id)) return;
    for (const { feature, parts } of this.features) feature.noteOnline?.(parts, guild, now);
  }

  #dropDeletedChannels(guild: Guild, now: number, presence: Presence): Guild {
    const channels = guild.channels.filter((id) => !presence.isChannelDeleted(guild.id, id));
    if (channels.length === guild.channels.length) return guild;
    const action = phrase(
      channels.length === 0 ? 'log-last-channel-deleted' : 'log-channel-deleted',
    );
    this.staffLog.recordByBot(guild.id, now, action);
    return { ...guild, channels, hasLostChannel: true };
  }

  #forgetExpired(guild: Guild, now: number): void {
    this.store.confirmations.forgetExpired(guild.id, playTime(guild, now));
    for (const { feature, parts } of this.features) feature.keepHouse?.(parts, guild, now);
    this.store.limits.forgetExpired(guild.id, dayOf(guild, now), now);
    this.store.personalData.forgetBareNames(guild.id);
  }
}

function isOutOfUse(guild: Guild, now: number, presence: Presence): boolean {
  if (presence.isMemberOf(guild.id)) return false;
  return guild.hasHadBot || now - guild.changedAt >= UNUSED_AFTER;
}

function isAbandoned(guild: Guild, now: number, presence: Presence): boolean {
  return isOutOfUse(guild, now, presence) && now - (guild.leftAt ?? now) >= GRACE;
}
