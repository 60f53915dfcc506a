import { dayOf, daysAfter, weekOf } from '../../../classroom/calendar.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { Guild } from '../../../classroom/store/guild-store.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { Student } from '../gradebook/student.js';
import type { Links } from './links.js';
import type { CreditRule } from './score.js';
import type { CreditStore, Link } from './store/credit-store.js';
import type { FinalLink, SeasonStore } from './store/season-store.js';
import type { Excuse, Outage, WeekStore } from './store/week-store.js';

/** All that a season's scores follow from, beside the days that each member answered. */
export interface Register {
  readonly season: number;
  readonly isRunning: boolean;
  readonly rule: CreditRule;
  /** The Monday of its latest week so far. */
  readonly lastWeek: string;
  readonly students: readonly Student[] | undefined;
  readonly links: readonly (Link | FinalLink)[];
  /** How many more links there were, whose score is in doubt or erased. */
  readonly withheld: number;
  readonly excuses: readonly Excuse[];
  readonly outages: readonly Outage[];
}

/** Each season's register. The running season's changes, and an ended season's never does. */
export class Registers {
  constructor(
    private readonly classroom: Classroom,
    private readonly links: Links,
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
      const links = this.links.undisputed(guild.id);
      return {
        ...common,
        rule: guild,
        lastWeek: weekOf(dayOf(guild, now)),
        students: this.store.classList(guild.id),
        links,
        withheld: this.store.links(guild.id).length - links.length,
      };
    }
    const ended = this.seasons.find(guild.id, season);
    if (!ended) throw new Refusal('report-season-erased', { season: String(season) });
    const links = this.seasons.links(guild.id, season);
    return {
      ...common,
      rule: ended,
      lastWeek: ended.lastWeek,
      students: ended.students ?? undefined,
      links,
      withheld: ended.linkCount - links.length,
    };
  }

  /** The seasons that have ended and are not erased, the latest first. */
  endedSeasons(guildId: string): number[] {
    return this.seasons.kept(guildId);
  }

  freeze(guild: Guild, now: number): void {
    const { teams } = this.classroom;
    const teamOf = new Map(
      teams
        .active(guild.id)
        .flatMap((team) =>
          [...teams.memberIds(guild.id, team)].map((id) => [id, team.id] as const),
        ),
    );
    const links = this.links
      .undisputed(guild.id)
      .map((link) => ({ ...link, teamId: teamOf.get(link.memberId) ?? null }));
    this.seasons.freeze(guild.id, guild.season, guild, weekOf(dayOf(guild, now)), links);
  }

  noteNewSeason(guild: Guild, now: number): void {
    this.weeks.saveSeasonStart(guild.id, weekOf(dayOf(guild, now)));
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
