import { intersection } from 'es-toolkit/array';
import { calendarDate, moment } from '../platform/text/phrase.js';
import { Refusal } from '../platform/text/refusal.js';
import { dayOf, startOfDay } from './calendar.js';
import type { Caller } from './caller.js';
import { ACTIVITIES, EXERCISE_PARTS, partName, type Part } from './course-parts.js';
import type { Plan, PlannedPart } from './store/course-store.js';
import type { ClassroomStore } from './store/index.js';

/** Who asks. Without `isStaff`, the answer is the one for the class. */
export type Asker = Pick<Caller, 'guildId' | 'now'> & { readonly isStaff?: boolean };

/** A day, null for never, or undefined where staff have not said. */
export type Opening = string | null | undefined;

/** Which parts of the course are open. */
export class Course {
  constructor(private readonly store: ClassroomStore) {}

  /** Staff can use any part at any time. */
  isOpen({ guildId, now, isStaff }: Asker, part: Part): boolean {
    return isStaff === true || this.isOpenOn(guildId, part, this.#today(guildId, now));
  }

  /** Whether the class has it on that day, by the plan as it stands. */
  isOpenOn(guildId: string, part: Part, day: string): boolean {
    const opensOn = this.opensOn(guildId, part);
    return opensOn === undefined || (opensOn !== null && opensOn <= day);
  }

  /** @throws Refusal that says when it opens, if it is closed to the asker. */
  require(asker: Asker, part: Part): void {
    if (this.isOpen(asker, part)) return;
    const opensOn = this.opensOn(asker.guildId, part);
    if (!opensOn) throw new Refusal('course-part-closed', { part: partName(part) });
    throw new Refusal('course-part-opens', {
      part: partName(part),
      date: calendarDate(opensOn),
      wait: moment(startOfDay(this.store.guilds.get(asker.guildId), opensOn)),
    });
  }

  /** An exercise is asked about only once staff have said that the class has reached it. */
  isInDailyQuestions(guildId: string, part: Part, now: number): boolean {
    const isAwaited = EXERCISE_PARTS.includes(part) && this.opensOn(guildId, part) === undefined;
    return !isAwaited && this.isOpen({ guildId, now }, part);
  }

  /** False in a plain game bot, where nothing speaks of Java. It is the same for staff. */
  teachesJava({ guildId, now }: Asker): boolean {
    return this.isOpen({ guildId, now }, 'quiz') || this.isOpen({ guildId, now }, 'workshop');
  }

  opensOn(guildId: string, part: Part): Opening {
    return this.#plan(guildId).get(part)?.opensOn;
  }

  /** Those of the parts that the class should hear of. A plain game bot keeps quiet about Java's. */
  newsworthy(asker: Asker, parts: readonly Part[]): Part[] {
    return this.teachesJava(asker) ? [...parts] : intersection(parts, ACTIVITIES);
  }

  /** The parts whose dates have come. */
  openedByDate({ guildId, now }: Asker): PlannedPart[] {
    const today = this.#today(guildId, now);
    return [...this.#plan(guildId).values()].filter(({ opensOn }) => opensOn && opensOn <= today);
  }

  /** Whether parts are open by dates that staff have not looked at since the season began. */
  isStale(asker: Asker): boolean {
    const { season } = this.store.guilds.get(asker.guildId);
    return this.openedByDate(asker).some((planned) => planned.season < season);
  }

  #plan(guildId: string): Plan {
    return this.store.course.plan(guildId);
  }

  set(guildId: string, part: Part, opensOn: Opening): void {
    const { season } = this.store.guilds.get(guildId);
    if (opensOn === undefined) this.store.course.unset(guildId, part);
    else this.store.course.set(guildId, { part, opensOn, season });
  }

  #today(guildId: string, now: number): string {
    return dayOf(this.store.guilds.get(guildId), now);
  }
}
