import {
  DAY,
  dayOf,
  daysAfter,
  daysFrom,
  startOfDay,
  weekOf,
} from '../../../classroom/calendar.js';
import { classmate, type Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { parseDate } from '../../../classroom/typed-dates.js';
import type { Person } from '../../../platform/discord/request.js';
import { calendarDate, phrase, type Value, type Values } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { excusedWeeks, sundayOf } from './score.js';
import type { WeekStore } from './store/week-store.js';

/** More than a term is taken for a slip in a date. */
const MOST_WEEKS = 26;

export interface ExcuseOrder {
  readonly from: string;
  readonly to?: string | undefined;
  readonly member?: Person | undefined;
}

/** A run of weeks, each named by its Monday. */
export interface Weeks {
  readonly firstWeek: string;
  readonly lastWeek: string;
}

export interface ShownExcuse extends Weeks {
  readonly season: number;
  readonly memberId: string | null;
  /** Null for the whole class. */
  readonly name: Value | null;
}

export interface Excused extends ShownExcuse {
  /** False if it was there already. */
  readonly isNew: boolean;
  readonly isAhead: boolean;
}

/** The values by which a message names a run of weeks. */
export function describeWeeks({ firstWeek, lastWeek }: Weeks): Values {
  return {
    count: mondaysOf({ firstWeek, lastWeek }).length,
    from: calendarDate(firstWeek),
    to: calendarDate(sundayOf(lastWeek)),
  };
}

/** Lets staff count weeks for one member or the class, whatever was played in them. */
export class Excuses {
  constructor(
    private readonly classroom: Classroom,
    private readonly store: WeekStore,
  ) {}

  /** Excuses each week that has one of these days. @throws Refusal if a date will not do. */
  excuseTyped(caller: Caller, { from, to, member }: ExcuseOrder): Excused {
    const today = dayOf(this.classroom.settings(caller.guildId), caller.now);
    const first = parseDate(from, today);
    const last = to === undefined ? first : parseDate(to, today);
    if (last < first) {
      throw new Refusal('excuse-backwards', { from: calendarDate(first), to: calendarDate(last) });
    }
    return this.excuse(caller, { firstWeek: weekOf(first), lastWeek: weekOf(last) }, member);
  }

  /** @throws Refusal if the weeks are too many, or are an ended season's. */
  excuse(caller: Caller, weeks: Weeks, person?: Person): Excused {
    if (person?.isBot) throw new Refusal('bots-do-not-play');
    const { guildId, now } = caller;
    const guild = this.classroom.settings(guildId);
    if (mondaysOf(weeks).length > MOST_WEEKS) {
      throw new Refusal('excuse-too-long', { ...describeWeeks(weeks), most: MOST_WEEKS });
    }
    const start = this.store.seasonStart(guildId);
    if (start !== undefined && weeks.firstWeek < start) {
      throw new Refusal('excuse-before-season', { start: calendarDate(start) });
    }
    if (start === undefined && weeks.firstWeek < daysAfter(dayOf(guild, now), -7 * MOST_WEEKS)) {
      throw new Refusal('excuse-long-ago', {
        from: calendarDate(weeks.firstWeek),
        most: MOST_WEEKS,
      });
    }

    const { season } = guild;
    const memberId = person?.id ?? null;
    const earlier = this.store
      .excuses(guildId, season)
      .filter((each) => each.memberId === memberId);
    const added = mondaysOf(weeks).filter((week) => !earlier.some((each) => each.week === week));
    if (added.length > 0) {
      if (person) this.classroom.members.enrol(classmate(caller, person.id), person.name);
      for (const week of added) this.store.addExcuse(guildId, season, { memberId, week });
      const action = phrase(person ? 'log-excused' : 'log-class-excused', describeWeeks(weeks));
      this.classroom.staffLog.record(caller, action, person?.id);
    }
    const isAhead = weeks.lastWeek > dayOf(guild, now);
    return {
      ...weeks,
      season,
      memberId,
      name: person?.name ?? null,
      isNew: added.length > 0,
      isAhead,
    };
  }

  /** Takes back these weeks, whichever order gave them. @throws Refusal if none is left to take. */
  undo(caller: Caller, excuse: Omit<ShownExcuse, 'name'>): ShownExcuse {
    const { guildId } = caller;
    const { season, memberId } = excuse;
    const weeks = season === this.classroom.settings(guildId).season ? mondaysOf(excuse) : [];
    const taken = weeks.filter((week) =>
      this.store.deleteExcuse(guildId, season, { memberId, week }),
    );
    if (taken.length === 0) throw new Refusal('excuse-gone');
    const action = phrase('log-excuse-undone', describeWeeks(excuse));
    this.classroom.staffLog.record(caller, action, memberId ?? undefined);
    return { ...excuse, name: memberId === null ? null : this.classroom.nameOf(guildId, memberId) };
  }

  /** How many excused weeks have not begun. */
  countAhead(guildId: string, now: number): number {
    const guild = this.classroom.settings(guildId);
    const weeks = this.store.excuses(guildId, guild.season).map(({ week }) => week);
    return new Set(weeks.filter((week) => week > dayOf(guild, now))).size;
  }

  /**
   * The weeks that a pause of a day or more takes most from, about as many as it is long, and any
   * in which it leaves too few days. Undefined if they all count already.
   */
  weeksOfPause({ guildId, now }: Caller, until: number): Weeks | undefined {
    const guild = this.classroom.settings(guildId);
    const paused = (week: string): number =>
      Math.min(until, startOfDay(guild, daysAfter(week, 7))) -
      Math.max(now, startOfDay(guild, week));
    const length = Math.max(1, Math.round((until - now) / (7 * DAY)));
    const weeks = daysFrom(weekOf(dayOf(guild, now)), dayOf(guild, until), 7)
      .filter((week) => paused(week) >= DAY)
      .sort((a, b) => paused(b) - paused(a))
      .filter(
        (week, place) => place < length || 7 - Math.floor(paused(week) / DAY) < guild.creditDays,
      )
      .sort();
    const [firstWeek, lastWeek] = [weeks[0], weeks.at(-1)];
    if (firstWeek === undefined || lastWeek === undefined) return undefined;
    const counted = excusedWeeks(this.store.excuses(guildId, guild.season), null, lastWeek);
    return weeks.every((week) => counted.includes(week)) ? undefined : { firstWeek, lastWeek };
  }
}

function mondaysOf({ firstWeek, lastWeek }: Weeks): string[] {
  return daysFrom(firstWeek, lastWeek, 7);
}
