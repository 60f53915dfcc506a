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
import type { Registers } from './registers.js';
import { excusedWeeks, sundayOf } from './score.js';
import type { Excuse, Weeks, WeekStore } from './store/week-store.js';

/** More than a term is taken for a slip in a date. */
const MOST_WEEKS = 26;

export interface ExcuseOrder {
  readonly from: string;
  readonly to?: string | undefined;
  readonly member?: Person | undefined;
}

export interface ShownExcuse extends Excuse {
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
    count: daysFrom(firstWeek, lastWeek, 7).length,
    from: calendarDate(firstWeek),
    to: calendarDate(sundayOf(lastWeek)),
  };
}

/** Lets staff count weeks for one member or the class, whatever was played in them. */
export class Excuses {
  constructor(
    private readonly classroom: Classroom,
    private readonly store: WeekStore,
    private readonly registers: Registers,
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
    const { guildId, interactionId: id, now } = caller;
    const guild = this.classroom.settings(guildId);
    if (daysFrom(weeks.firstWeek, weeks.lastWeek, 7).length > MOST_WEEKS) {
      throw new Refusal('excuse-too-long', { ...describeWeeks(weeks), most: MOST_WEEKS });
    }
    const start = this.registers.firstWeek(guildId);
    if (weeks.firstWeek < start) {
      throw new Refusal('excuse-before-season', { start: calendarDate(start) });
    }

    const memberId = person?.id ?? null;
    const earlier = this.store
      .excuses(guildId, guild.season)
      .find((each) => each.memberId === memberId && covers(each, weeks));
    const excuse = earlier ?? { ...weeks, id, season: guild.season, memberId };
    if (!earlier) {
      if (person) this.classroom.members.enrol(classmate(caller, person.id), person.name);
      this.store.addExcuse(guildId, excuse);
      const action = phrase(person ? 'log-excused' : 'log-class-excused', describeWeeks(weeks));
      this.classroom.staffLog.record(caller, action, person?.id);
    }
    const isAhead = excuse.lastWeek > dayOf(guild, now);
    return { ...excuse, name: person?.name ?? null, isNew: !earlier, isAhead };
  }

  /** @throws Refusal if it is undone already, or its season has ended. */
  undo(caller: Caller, id: string): ShownExcuse {
    const { guildId } = caller;
    const excuse = this.store.takeExcuse(guildId, this.classroom.settings(guildId).season, id);
    if (!excuse) throw new Refusal('excuse-gone');
    const { memberId } = excuse;
    const action = phrase('log-excuse-undone', describeWeeks(excuse));
    this.classroom.staffLog.record(caller, action, memberId ?? undefined);
    return { ...excuse, name: memberId === null ? null : this.classroom.nameOf(guildId, memberId) };
  }

  /**
   * The weeks that a pause of a day or more takes most from, and about as many as it is long.
   * Undefined if they all count already.
   */
  weeksOfPause({ guildId, now }: Caller, until: number): Weeks | undefined {
    const guild = this.classroom.settings(guildId);
    const paused = (week: string): number =>
      Math.min(until, startOfDay(guild, daysAfter(week, 7))) -
      Math.max(now, startOfDay(guild, week));
    const weeks = daysFrom(weekOf(dayOf(guild, now)), dayOf(guild, until), 7)
      .filter((week) => paused(week) >= DAY)
      .sort((a, b) => paused(b) - paused(a))
      .slice(0, Math.max(1, Math.round((until - now) / (7 * DAY))))
      .sort();
    const [firstWeek, lastWeek] = [weeks[0], weeks.at(-1)];
    if (firstWeek === undefined || lastWeek === undefined) return undefined;
    const counted = excusedWeeks(this.store.excuses(guildId, guild.season), null, lastWeek);
    return weeks.every((week) => counted.includes(week)) ? undefined : { firstWeek, lastWeek };
  }
}

function covers(outer: Weeks, inner: Weeks): boolean {
  return outer.firstWeek <= inner.firstWeek && inner.lastWeek <= outer.lastWeek;
}
