import { channelMention, list } from '../platform/text/phrase.js';
import { Refusal } from '../platform/text/refusal.js';
import type { Caller } from './caller.js';
import type { Course } from './course.js';
import { AUTO_LANGUAGE } from './store/guild-store.js';
import type { ClassroomStore } from './store/index.js';
import type { Teams } from './teams.js';
import { NO_JAVA } from './views/no-java.js';

/** The checks that stand before all play. */
export class Gate {
  constructor(
    private readonly store: ClassroomStore,
    private readonly teams: Teams,
    private readonly course: Course,
  ) {}

  /** Lets the caller play. @throws Refusal if `objection` has one. */
  admit(caller: Caller): void {
    const refusal = this.objection(caller);
    if (refusal) throw refusal;
    this.store.members.enrol(caller, caller.userName);
    this.teams.note(caller);
  }

  /** Why the caller may not play now: a mute, a pause or the wrong channel. */
  objection(caller: Caller): Refusal | null {
    const { pausedUntil, channels } = this.store.guilds.get(caller.guildId);
    const mutedUntil = this.store.limits.mutedUntil(caller);
    if (mutedUntil > Math.max(caller.now, pausedUntil)) {
      return new Refusal('you-are-muted', {}, mutedUntil);
    }
    if (pausedUntil > caller.now) {
      return new Refusal('games-are-paused', {}, pausedUntil);
    }
    const isHere = (id: string): boolean =>
      id === caller.channelId || id === caller.parentChannelId;
    if (channels.length === 0 || channels.some(isHere)) return null;
    return new Refusal('wrong-channel', { channels: list(channels.map(channelMention), 'or') });
  }

  /** The language that staff chose for public messages, if they did. */
  chosenLanguage(guildId: string): string | undefined {
    const language = this.store.guilds.find(guildId)?.language;
    return language === AUTO_LANGUAGE ? undefined : language;
  }

  variantOfWords(caller: Caller): string | undefined {
    const isStored = this.store.guilds.find(caller.guildId) !== undefined;
    return isStored && !this.course.teachesJava(caller) ? NO_JAVA : undefined;
  }

  /** Empty where games are allowed everywhere. */
  channelsForGames(guildId: string): readonly string[] {
    return this.store.db.read(() => this.store.guilds.find(guildId)?.channels ?? []);
  }
}
