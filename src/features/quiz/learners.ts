import { dayOf } from '../../classroom/calendar.js';
import type { MemberNow } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { partOf } from '../../classroom/course-parts.js';
import { pathOf } from './path.js';
import { progressFrom } from './progress.js';
import type { Situation } from './schedule.js';
import type { Stock } from './stock.js';
import type { QuizDayStore } from './store/day-store.js';
import type { PracticeStore } from './store/practice-store.js';
import { SUBJECTS } from './subjects.js';

/** Over a year of daily play. It bounds the work of one tap. */
const DAYS_REMEMBERED = 400;

/** Gathers where a member stands, and what they can be asked today. */
export class Learners {
  constructor(
    private readonly days: QuizDayStore,
    private readonly practice: PracticeStore,
    private readonly stock: Stock,
    private readonly classroom: Classroom,
  ) {}

  situationOf(member: MemberNow): Situation {
    const { guildId, now } = member;
    const today = dayOf(this.classroom.settings(guildId), now);
    const pool = this.stock.forDay(guildId, today);
    const progress = progressFrom(this.days.latest(member, DAYS_REMEMBERED).reverse());
    const open = SUBJECTS.filter((subject) =>
      pool.some(({ topic, isOwn }) => topic === subject && !isOwn),
    ).map((subject) => ({
      subject,
      openedOn: this.classroom.course.opensOn(guildId, partOf(subject)) ?? undefined,
    }));
    const practised = new Set(this.practice.recent(member));
    return { today, pool, progress, path: pathOf(progress, open, today), practised };
  }
}
