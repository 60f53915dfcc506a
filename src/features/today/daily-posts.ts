import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY } from '../../classroom/calendar.js';
import type { FeatureContext } from '../../classroom/feature.js';
import type { Guild } from '../../classroom/store/guild-store.js';
import type {
  Channels,
  PassOptions,
  PostFault,
  ScheduledPosts,
} from '../../platform/discord/application.js';
import type { View } from '../../platform/discord/reply.js';
import { gatherNews } from './news.js';
import type { Schedule, ScheduleStore } from './store/schedule-store.js';
import type { Timetable } from './timetable.js';
import { dailyPostView } from './views/post.js';

/** So many posts are on their way at once. They share a commit, and a crash can lose no more. */
const POSTS_AT_ONCE = 10;
const SCHEDULES_A_READ = 200;

/** Sends each server's daily post. A minute in which none is due costs one read of an index. */
export class DailyPosts implements ScheduledPosts {
  #channels: Channels | undefined;

  constructor(
    private readonly store: ScheduleStore,
    private readonly timetable: Timetable,
    private readonly context: FeatureContext,
  ) {}

  connect(channels: Channels): void {
    this.#channels = channels;
  }

  channelOf(guildId: string): string | undefined {
    const schedule = this.context.db.read(() => this.store.find(guildId));
    return schedule && !this.obstacleTo(schedule) ? schedule.channelId : undefined;
  }

  /** What would stop a post in this channel, as far as is known without trying. */
  obstacleTo({ guildId, channelId }: Schedule): PostFault | null {
    return this.#channels?.obstacleIn(guildId, channelId) ?? null;
  }

  keepHouse(guild: Guild, now: number): void {
    const schedule = this.store.find(guild.id);
    if (!schedule) return;
    const obstacle = this.obstacleTo(schedule);
    if (obstacle === 'channel-deleted') this.timetable.noteFault(schedule, obstacle, now);
  }

  async sendDue(clock: () => number, { signal, isEarly = false }: PassOptions = {}): Promise<void> {
    const channels = this.#channels;
    if (!channels) return;
    const due = (await this.#dueServers(channels, clock(), isEarly)).values();
    const sendInTurn = async (): Promise<void> => {
      for (const guildId of due) {
        if (signal?.aborted) return;
        await this.#send(channels, guildId, clock, isEarly).catch((err: unknown) =>
          this.context.log.error({ err, guild: guildId }, 'A daily post failed'),
        );
      }
    };
    await Promise.all(Array.from({ length: POSTS_AT_ONCE }, sendInTurn));
  }

  /** A paused server stays due, and costs no write until its pause is over. */
  async #dueServers(channels: Channels, now: number, isEarly: boolean): Promise<string[]> {
    const { db, classroom } = this.context;
    const due: string[] = [];
    const readSome = (after?: Schedule): Schedule | undefined => {
      const some = this.store.dueBy(isEarly ? now + DAY : now, after, SCHEDULES_A_READ);
      for (const { guildId } of some) {
        if (channels.isWithinReach(guildId) && classroom.settings(guildId).pausedUntil <= now)
          due.push(guildId);
      }
      return some[SCHEDULES_A_READ - 1];
    };
    let last = db.read(readSome);
    while (last) {
      await nextTurn();
      last = db.read(() => readSome(last));
    }
    return due;
  }

  async #send(
    channels: Channels,
    guildId: string,
    clock: () => number,
    isEarly: boolean,
  ): Promise<void> {
    const { classroom } = this.context;
    const post = await classroom.transactions.byItself(guildId, clock, (guild, now) => {
      const claim = this.timetable.claim(guild, now, isEarly);
      return claim && { ...claim, news: gatherNews(classroom, guild, claim.day) };
    });
    if (!post) return;
    const { channelId, day, news, locale } = post;
    const view: View = (t) => dailyPostView(t, news);
    const fault = await channels.post(guildId, channelId, day, view, locale);
    await classroom.transactions.byItself(guildId, clock, (_guild, now) =>
      this.timetable.noteOutcome(guildId, post, fault, now),
    );
  }
}
