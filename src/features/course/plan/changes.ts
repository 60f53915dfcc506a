// Reads what staff ask of the plan, and applies all of it or none.
import { DAY, dayOf, daysAfter } from '../../../classroom/calendar.js';
import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { ACTIVITIES, partName, PARTS, TOPICS, type Part } from '../../../classroom/course-parts.js';
import type { Opening } from '../../../classroom/course.js';
import { inSlices } from '../../../platform/slices.js';
import { firstFew } from '../../../platform/text/format.js';
import { tidy } from '../../../platform/text/names.js';
import { calendarDate, phrase, type Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { linesOf, NOW, parseDay, parseWish, splitLine, type Wish } from './typed-plan.js';

/** Reading stops after so many, which is also all that a phone shows. */
const MOST_PROBLEMS = 6;
const LOGGED = 4;

/** The modal's fields. */
export type TypedPlan = Readonly<
  Partial<Record<'topics' | 'exercises' | 'activities' | 'start' | 'weekly', string>>
>;

export interface Plan {
  readonly today: string;
  readonly timeZone: string;
  readonly openings: ReadonlyMap<Part, Opening>;
  readonly isStale: boolean;
  readonly teachesJava: boolean;
}

export interface Wishes {
  readonly parts: ReadonlyMap<Part, Wish>;
  /** The earliest date moves to this day, and the others keep their distance from it. */
  readonly start?: string | undefined;
}

export function planOf({ guildId, now }: Caller, classroom: Classroom): Plan {
  const { course } = classroom;
  const guild = classroom.settings(guildId);
  return {
    today: dayOf(guild, now),
    timeZone: guild.timeZone,
    openings: new Map(PARTS.map((part) => [part, course.opensOn(guildId, part)])),
    isStale: course.isStale({ guildId, now }),
    teachesJava: course.teachesJava({ guildId, now }),
  };
}

/** A date takes some milliseconds to read, so this gives way to other servers between lines. */
export async function readPlan(
  { topics, exercises, activities, start: typedStart = '', weekly = '' }: TypedPlan,
  { today, openings }: Plan,
): Promise<Wishes & { problems: Phrase[] }> {
  const parts = new Map<Part, Wish>();
  const problems: Phrase[] = [];
  const attempt = <Read>(read: () => Read, place?: Phrase): Read | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const problem = phrase(error.key, error.values);
      problems.push(place ? phrase('course-problem', { place, problem }) : problem);
      return undefined;
    }
  };
  await inSlices(linesOf([topics, exercises, activities].join('\n')), (line) => {
    const split = problems.length < MOST_PROBLEMS && attempt(() => splitLine(line));
    if (!split) return;
    const { part, rest } = split;
    const read = (): Wish => {
      if (parts.has(part)) throw new Refusal('course-part-twice');
      // A date that is left as it stands may be over a year old.
      return rest === openings.get(part) ? rest : parseWish(rest, today);
    };
    parts.set(part, attempt(read, partName(part)));
  });
  const dayIn = (typed: string, field: Phrase): string | undefined =>
    tidy(typed) === '' ? undefined : attempt(() => parseDay(typed, today), field);
  const first = dayIn(weekly, phrase('course-field-weekly'));
  if (first !== undefined) {
    const undated = TOPICS.filter(
      (topic) => (parts.has(topic) ? parts : openings).get(topic) === undefined,
    );
    undated.forEach((topic, week) => parts.set(topic, daysAfter(first, 7 * week)));
  }
  return { parts, start: dayIn(typedStart, phrase('course-field-start')), problems };
}

/** Returns the parts that this opens to the class at once. */
export function changePlan(caller: Caller, classroom: Classroom, wishes: Wishes): Part[] {
  const { course, staffLog } = classroom;
  const { guildId, now } = caller;
  const plan = planOf(caller, classroom);
  const wanted = openingsAfter(plan, wishes);
  const wereClosed = PARTS.filter((part) => !course.isOpen({ guildId, now }, part));
  // A part that stays as it is is set too: staff have now seen it in this season.
  for (const [part, opensOn] of wanted) course.set(guildId, part, opensOn);
  const changes = [...wanted]
    .filter(([part, opensOn]) => opensOn !== plan.openings.get(part))
    .map(([part, opensOn]) => logged(part, opensOn));
  if (changes.length > 0) {
    staffLog.record(caller, phrase('log-course-set', { changes: firstFew(changes, LOGGED) }));
  }
  const opened = wereClosed.filter((part) => course.isOpen({ guildId, now }, part));
  return course.newsworthy(caller, opened);
}

function openingsAfter({ today, openings }: Plan, { parts, start }: Wishes): Map<Part, Opening> {
  const settled = (part: Part, wish: Wish): Opening => {
    if (wish !== NOW) return wish;
    // An activity needs no date, and so a later term's move of the dates leaves it open.
    if (ACTIVITIES.some((activity) => activity === part)) return undefined;
    const current = openings.get(part);
    return current && current <= today ? current : today;
  };
  const wanted = new Map([...parts].map(([part, wish]) => [part, settled(part, wish)]));
  if (start === undefined) return wanted;
  const all = [...new Map([...openings, ...wanted])];
  const [earliest] = all.flatMap(([, day]) => day ?? []).sort();
  if (earliest === undefined) throw new Refusal('course-no-dates-to-move');
  const days = (Date.parse(start) - Date.parse(earliest)) / DAY;
  return new Map(all.map(([part, day]) => [part, day && daysAfter(day, days)]));
}

function logged(part: Part, opensOn: Opening): Phrase {
  const values = { part: partName(part) };
  if (opensOn) return phrase('log-course-date', { ...values, date: calendarDate(opensOn) });
  return phrase(opensOn === null ? 'log-course-closed' : 'log-course-open', values);
}
