import { dayOf, daysAfter, MINUTE } from '../../classroom/calendar.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Guild } from '../../classroom/store/guild-store.js';
import type { PostFault } from '../../platform/discord/application.js';
import { channelMention, phrase } from '../../platform/text/phrase.js';
import type { Schedule, ScheduleStore } from './store/schedule-store.js';
import { momentOf } from './time-of-day.js';

/** The right to send one day's post. */
export interface Claim {
  readonly day: string;
  readonly channelId: string;
  readonly locale: string | null;
}

/** When each server's post is due, and which days have had theirs. */
export class Timetable {
  constructor(
    private readonly store: ScheduleStore,
    private readonly classroom: Classroom,
  ) {}

  /** The first time from this minute on whose day has had no post. */
  nextTime(guild: Guild, minute: number, now: number): number {
    for (let day = dayOf(guild, now); ; day = daysAfter(day, 1)) {
      const time = momentOf(guild.timeZone, day, minute);
      if (time + MINUTE > now && !this.store.isPosted(guild.id, day)) return time;
    }
  }

  /** Follows a new zone. A post that is waiting stays due, and `claim` decides on it. */
  realign(guild: Guild, now: number): void {
    const schedule = this.store.find(guild.id);
    if (!schedule?.dueAt || schedule.dueAt <= now) return;
    const dueAt = this.nextTime(guild, schedule.minute, now);
    if (dueAt !== schedule.dueAt) this.store.save({ ...schedule, dueAt });
  }

  /**
   * Takes today's post, if it is time. Only one caller ever gets it, and it is recorded before it is
   * sent: a crash can lose a post, and cannot repeat one. Days that were missed are passed over.
   */
  claim(guild: Guild, now: number, isEarly: boolean): Claim | undefined {
    const schedule = this.store.find(guild.id);
    if (!schedule?.dueAt || guild.pausedUntil > now) return undefined;
    const day = dayOf(guild, now);
    const { channelId, minute, dueAt, locale } = schedule;
    const isTime = isEarly || Math.max(dueAt, momentOf(guild.timeZone, day, minute)) <= now;
    const isTaken = isTime && !this.store.isPosted(guild.id, day);
    if (isTaken) this.store.markPosted(guild.id, day);
    this.store.save({ ...schedule, dueAt: this.nextTime(guild, minute, now) });
    return isTaken ? { day, channelId, locale } : undefined;
  }

  /** Nothing is tried again before tomorrow, unless staff ask for it. */
  noteOutcome(
    guildId: string,
    { day, channelId }: Claim,
    fault: PostFault | null,
    now: number,
  ): void {
    if (fault && fault !== 'unconfirmed') this.store.unmarkPosted(guildId, day);
    const schedule = this.store.find(guildId);
    if (schedule?.channelId === channelId) this.noteFault(schedule, fault, now);
  }

  /** Staff are told once, however many days it lasts. */
  noteFault(schedule: Schedule, fault: PostFault | null, now: number): void {
    if (fault === schedule.fault) return;
    this.store.save({
      ...schedule,
      fault,
      dueAt: fault === 'channel-deleted' ? null : schedule.dueAt,
    });
    if (!fault) return;
    const action = phrase(`log-post-${fault}`, { channel: channelMention(schedule.channelId) });
    this.classroom.staffLog.recordByBot(schedule.guildId, now, action);
  }
}
