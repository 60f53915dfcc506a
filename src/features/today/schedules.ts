import { dayOf } from '../../classroom/calendar.js';
import type { Caller, MemberNow } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { requireChosenZone } from '../../classroom/time-zones.js';
import type { PostFault } from '../../platform/discord/application.js';
import { channelMention, phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { DailyPosts } from './daily-posts.js';
import type { Schedule, ScheduleStore } from './store/schedule-store.js';
import { clockFace, momentOf, parseTimeOfDay } from './time-of-day.js';
import type { Timetable } from './timetable.js';

const USUAL_TIME = 9 * 60;

/** Whoever sets the post, with the language that they read Discord in. */
type Setter = Caller & { readonly locale: string };

/** What staff typed. Whatever they left out stays as it is. */
export interface ScheduleOrder {
  readonly channel?: string | undefined;
  readonly time?: string | undefined;
  readonly off?: boolean | undefined;
}

/** A schedule as staff are shown it. */
export interface ScheduleReport extends Schedule {
  readonly timeZone: string;
  /** What would stop the next post. */
  readonly obstacle: PostFault | null;
  readonly isPaused: boolean;
  /** Where the games are played, if the post's own channel is not among them. */
  readonly playElsewhere: readonly string[];
}

/** Lets staff set the daily post. */
export class Schedules {
  constructor(
    private readonly store: ScheduleStore,
    private readonly timetable: Timetable,
    private readonly posts: DailyPosts,
    private readonly classroom: Classroom,
  ) {}

  /** @throws Refusal if the order contradicts itself, or its time or channel will not do. */
  update(caller: Setter, { channel, time, off }: ScheduleOrder): void {
    const hasDetails = channel !== undefined || time !== undefined;
    if (off && hasDetails) throw new Refusal('today-off-and-on');
    if (off) this.#turnOff(caller);
    else if (hasDetails || off === false) this.#turnOn(caller, { channel, time });
  }

  /** Undefined while the post is off. */
  report({ guildId, now }: MemberNow): ScheduleReport | undefined {
    const schedule = this.store.find(guildId);
    if (!schedule) return undefined;
    const { timeZone, pausedUntil, channels } = this.classroom.settings(guildId);
    return {
      ...schedule,
      timeZone,
      obstacle: schedule.dueAt === null ? 'channel-deleted' : this.posts.obstacleTo(schedule),
      isPaused: pausedUntil > Math.max(now, schedule.dueAt ?? 0),
      playElsewhere: channels.includes(schedule.channelId) ? [] : channels,
    };
  }

  #turnOn(caller: Setter, { channel, time }: ScheduleOrder): void {
    const { guildId, now, locale } = caller;
    const guild = this.classroom.settings(guildId);
    requireChosenZone(guild);
    const old = this.store.find(guildId);
    const minute = time === undefined ? (old?.minute ?? USUAL_TIME) : parseTimeOfDay(time);
    const channelId = channel ?? (old?.dueAt ? old.channelId : channelOf(caller));
    // A post that Discord refused today, or that is still waiting, goes out under the new schedule.
    const day = dayOf(guild, now);
    const isOwed =
      old && (old.fault !== null || (old.dueAt ?? 0) <= now) && !this.store.isPosted(guildId, day);
    const dueAt = isOwed
      ? momentOf(guild.timeZone, day, minute)
      : this.timetable.nextTime(guild, minute, now);
    this.store.save({ guildId, channelId, minute, dueAt, fault: null, locale });
    if (old?.channelId === channelId && old.minute === minute) return;
    const action = phrase('log-schedule-set', {
      channel: channelMention(channelId),
      time: clockFace(minute),
    });
    this.classroom.staffLog.record(caller, action);
  }

  #turnOff(caller: Caller): void {
    if (!this.store.find(caller.guildId)) return;
    this.store.delete(caller.guildId);
    this.classroom.staffLog.record(caller, phrase('log-schedule-off'));
  }
}

/** @throws Refusal in a thread, since the bot cannot tell when one is deleted. */
function channelOf({ channelId, parentChannelId }: Caller): string {
  if (parentChannelId !== null) throw new Refusal('today-name-a-channel');
  return channelId;
}
