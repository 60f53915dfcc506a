// Credit is for taking part. It never depends on right answers, luck or rank.
import { daysAfter, weekOf } from '../../../classroom/calendar.js';
import type { Settings } from '../../../classroom/store/guild-store.js';
import { groupBy } from '../../../platform/lists.js';
import type { Excuse } from './store/week-store.js';

export type CreditRule = Pick<Settings, 'creditDays' | 'creditWeeks' | 'creditPoints'>;

export interface Credit {
  /** How many weeks count. It can be more than full credit needs. */
  readonly weeks: number;
  /** Out of the rule's points: a whole number where those are 100 or more, or else to two decimals. */
  readonly score: number;
}

/**
 * @param days The days on which all of the day's questions were answered.
 * @param excused The Mondays of the weeks that count in any case.
 */
export function creditFor(
  days: readonly string[],
  { creditDays, creditWeeks, creditPoints }: CreditRule,
  excused: readonly string[] = [],
): Credit {
  const earned = [...groupBy(days, weekOf)].filter(([, { length }]) => length >= creditDays);
  const weeks = new Set([...earned.map(([week]) => week), ...excused]).size;
  const steps = creditPoints >= 100 ? 1 : 100;
  const inSteps = (steps * creditPoints * Math.min(weeks, creditWeeks)) / creditWeeks;
  return { weeks, score: Math.round(inSteps) / steps };
}

/**
 * The weeks that count for a member, or with null for the whole class, by these excuses.
 * @param upTo A week counts only once it has begun.
 */
export function excusedWeeks(
  excuses: readonly Excuse[],
  memberId: string | null,
  upTo: string,
): string[] {
  const weeks = excuses
    .filter((each) => each.memberId === null || each.memberId === memberId)
    .map(({ week }) => week);
  return [...new Set(weeks)].filter((week) => week <= upTo).sort();
}

export function sundayOf(week: string): string {
  return daysAfter(week, 6);
}
