import { dayOf, daysAfter, weekOf } from '../../../classroom/calendar.js';
import type { Guild } from '../../../classroom/store/guild-store.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { Student } from '../gradebook/student.js';
import type { CreditRule } from './score.js';
import type { CreditStore, Link } from './store/credit-store.js';
import type { SeasonStore } from './store/season-store.js';
import type { Excuse, Outage, WeekStore } from './store/week-store.js';

/** All that a season's scores follow from, beside the days that each member answered. */
export interface Register {
  readonly season: number;
  readonly isRunning: boolean;
  readonly rule: CreditRule;
  /** The Monday of its latest week so far. */
  readonly lastWeek: string;
  readonly students: readonly Student[] | undefined;
  readonly links: readonly Link[];
  readonly excuses: readonly Excuse[];
  readonly outages: readonly Outage[];
}

/** Each season's register. The running season's changes, and an ended season's never does. */
export class Registers {
  constructor(
    private readonly store: CreditStore,
    private readonly seasons: SeasonStore,
    private readonly weeks: WeekStore,
  ) {}

  /** @throws Refusal if that season was erased. */
  of(guild: Guild, season: number, now: number): Register {
    const common = {
      season,
      isRunning: season === guild.season,
      excuses: this.weeks.excuses(guild.id, season),
      outages: this.weeks.outages(guild.id, season),
    };
    if (common.isRunning) {
      return {
        ...common,
        rule: guild,
        lastWeek: weekOf(dayOf(guild, now)),
        students: this.store.classList(guild.id),
        links: this.store.links(guild.id),
      };
    }
    const ended = this.seasons.find(guild.id, season);
    if (!ended) throw new Refusal('report-season-erased', { season: String(season) });
    return {
      ...common,
      rule: ended,
      lastWeek: ended.lastWeek,
      students: ended.students ?? undefined,
      links: this.seasons.links(guild.id, season),
    };
  }

  /** The seasons that have ended and are not erased, the latest first. */
  endedSeasons(guildId: string): number[] {
    return this.seasons.kept(guildId).map(({ season }) => season);
  }

  /** The week in which the running season began, or '' if that is not known. */
  firstWeek(guildId: string): string {
    return this.seasons.kept(guildId)[0]?.lastWeek ?? '';
  }

  freeze(guild: Guild, now: number): void {
    this.seasons.freeze(guild.id, guild.season, guild, weekOf(dayOf(guild, now)));
  }

  /** Links and members' own excuses are members' data, so the classroom erases those. */
  eraseAll(guildId: string): void {
    this.store.deleteClassList(guildId);
    this.seasons.deleteAll(guildId);
    this.weeks.deleteAll(guildId);
  }

  /** Any whole days since the bot was last online are an outage. */
  noteOnline(guild: Guild, now: number): void {
    const today = dayOf(guild, now);
    const last = this.weeks.lastOnline(guild.id);
    if (last === today) return;
    this.weeks.saveLastOnline(guild.id, today);
    const outage = { firstDay: daysAfter(last ?? today, 1), lastDay: daysAfter(today, -1) };
    if (outage.firstDay <= outage.lastDay) this.weeks.addOutage(guild.id, guild.season, outage);
  }
}
