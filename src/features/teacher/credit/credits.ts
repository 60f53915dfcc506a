import { dayOf, daysFrom, startOfDay, daysAfter, weekOf } from '../../../classroom/calendar.js';
import type { Caller, MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { Opening } from '../../../classroom/course.js';
import { inSlices } from '../../../platform/slices.js';
import { creditFor, excusedWeeks, sundayOf, type Credit, type CreditRule } from './score.js';
import type { CreditStore } from './store/credit-store.js';
import type { WeekStore } from './store/week-store.js';

export interface CreditStanding extends Credit, CreditRule {
  readonly daysThisWeek: number;
  /** The days of this week that can still be answered. */
  readonly daysStillOpen: number;
  readonly isWeekExcused: boolean;
  readonly weekEndsAt: number;
  readonly campusId: string | null;
  readonly hasClassList: boolean;
  /** Present while the quiz is closed: the day on which it opens, or null for never. */
  readonly quizOpensOn: Opening;
}

/** What a new rule would cost the class. The scores are those of the member who would lose most. */
export interface Lowering {
  readonly members: number;
  readonly before: number;
  readonly after: number;
}

/** Members' credit in the running season. */
export class Credits {
  constructor(
    private readonly classroom: Classroom,
    private readonly store: CreditStore,
    private readonly weeks: WeekStore,
  ) {}

  standing(member: MemberNow): CreditStanding {
    const guild = this.classroom.settings(member.guildId);
    const { creditDays, creditWeeks, creditPoints, season } = guild;
    const days = this.classroom.agenda.daysAnswered(member, season);
    const thisWeek = weekOf(dayOf(guild, member.now));
    const excused = excusedWeeks(this.weeks.excuses(guild.id, season), member.userId, thisWeek);
    const firstOpenDay = dayOf(guild, Math.max(member.now, guild.pausedUntil));
    const { course } = this.classroom;
    const hasQuiz = (day: string): boolean => course.isOpenOn(guild.id, 'quiz', day);
    const open = daysFrom(firstOpenDay, sundayOf(thisWeek)).filter((day) => !days.includes(day));
    return {
      ...creditFor(days, guild, excused),
      creditDays,
      creditWeeks,
      creditPoints,
      daysThisWeek: days.filter((day) => weekOf(day) === thisWeek).length,
      daysStillOpen: open.length,
      isWeekExcused: excused.includes(thisWeek),
      weekEndsAt: startOfDay(guild, daysAfter(thisWeek, 7)),
      campusId: this.store.linkOf(member)?.campusId ?? null,
      hasClassList: this.store.hasClassList(member.guildId),
      quizOpensOn: hasQuiz(dayOf(guild, member.now)) ? undefined : course.opensOn(guild.id, 'quiz'),
    };
  }

  /** Whether no gradebook would get the member's score, however much they play. */
  needsId(caller: Caller): boolean {
    if (this.classroom.course.opensOn(caller.guildId, 'quiz') === null) return false;
    return !caller.isStaff && this.store.hasClassList(caller.guildId) && !this.store.linkOf(caller);
  }

  /** Null if nobody's share of full credit would fall. It reads between other servers' commands. */
  async loweringBy(caller: Caller, wanted: Partial<CreditRule>): Promise<Lowering | null> {
    const { guildId, now } = caller;
    const { transactions, members, agenda } = this.classroom;
    const guild = transactions.read(caller, () => this.classroom.settings(guildId));
    const { creditDays = guild.creditDays, creditWeeks = guild.creditWeeks } = wanted;
    if (creditDays <= guild.creditDays && creditWeeks <= guild.creditWeeks) return null;

    const excuses = this.weeks.excuses(guildId, guild.season);
    const falls: { before: number; after: number }[] = [];
    await inSlices(members.all(guildId), ({ id }) => {
      const days = agenda.daysAnswered({ guildId, userId: id }, guild.season);
      const excused = excusedWeeks(excuses, id, dayOf(guild, now));
      const before = creditFor(days, guild, excused).score;
      const after = creditFor(days, { ...guild, creditDays, creditWeeks }, excused).score;
      if (after < before) falls.push({ before, after });
    });
    const [worst] = falls.sort((a, b) => b.before - b.after - (a.before - a.after));
    return worst ? { ...worst, members: falls.length } : null;
  }
}
