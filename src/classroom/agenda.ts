import { daysAfter } from './calendar.js';
import type { Caller } from './caller.js';
import type { Part } from './course-parts.js';
import type { Course } from './course.js';
import type { AgendaItem, DailyAnswers, OpenFeature, Reminder, PostStory } from './hooks.js';
import type { MemberKey } from './store/member-store.js';

/** A member's day, gathered from the features so that none needs to know another. */
export class Agenda {
  constructor(
    private readonly features: readonly OpenFeature[],
    private readonly course: Course,
  ) {}

  /** Staff see the class's day, so that a part which they close is gone for them too. */
  itemsFor(caller: Caller): AgendaItem[] {
    const { guildId, now } = caller;
    return this.features
      .flatMap(({ feature, parts }) => feature.today?.(parts, caller) ?? [])
      .filter(({ part }) => !part || this.course.isOpen({ guildId, now }, part))
      .sort((a, b) => a.order - b.order);
  }

  remindersFor(caller: Caller): Reminder[] {
    return this.features.flatMap(({ feature, parts }) => feature.reminder?.(parts, caller) ?? []);
  }

  /** The first thing after `name` that is not done, or else one that was skipped before it. */
  nextAfter(caller: Caller, name: string): AgendaItem | undefined {
    const items = this.itemsFor(caller);
    const at = items.findIndex((item) => item.name === name);
    return [...items.slice(at + 1), ...items.slice(0, Math.max(at, 0))].find(
      ({ isDone }) => !isDone,
    );
  }

  dailyAnswers(member: MemberKey, day: string): DailyAnswers {
    for (const { feature, parts } of this.features) {
      if (feature.dailyAnswers) return feature.dailyAnswers(parts, member, day);
    }
    return { answered: 0, right: 0, total: 0 };
  }

  /** The days of a season on which the member answered all of the day's questions. */
  daysAnswered(member: MemberKey, season: number): string[] {
    return this.features.flatMap(
      ({ feature, parts }) => feature.daysAnswered?.(parts, member, season) ?? [],
    );
  }

  /** What the features have to tell the class about a day that is over. */
  newsOf(guildId: string, day: string): PostStory[] {
    const isOpen = (part: Part): boolean => this.course.isOpenOn(guildId, part, daysAfter(day, 1));
    return this.features
      .filter(({ feature: { postedPart } }) => !postedPart || isOpen(postedPart))
      .flatMap(({ feature, parts }) => feature.dailyPost?.(parts, guildId, day) ?? []);
  }
}
