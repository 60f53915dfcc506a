// What a member knows. It follows from their daily answers, so nothing else is stored.
import { daysAfter } from '../../classroom/calendar.js';
import type { Belief } from '../../classroom/java/beliefs/names.js';
import { itemAt } from '../../platform/lists.js';
import type { Subject } from './questions/question.js';
import { templateOf } from './showing.js';
import type { QuizDay, Result } from './store/day-store.js';

/** A right answer is a step up in its topic, and a wrong one a step down. Two steps are a level. */
export const STEPS_TO_MASTER = 6;
const STEPS_A_LEVEL = 2;

/** The days until a mastered topic returns, after each review that went well. */
const REVIEW_GAPS = [3, 7, 14, 28, 56];
const LEARNING_GAP = 2;

const RIGHT_TO_DROP_BELIEF = 2;
const MISSES_FOR_EXAMPLE = 3;

export interface TopicProgress {
  readonly steps: number;
  readonly answered: number;
  readonly firstDay: string;
  readonly lastDay: string;
  /** The reviews that went well since it was mastered. */
  readonly reviews: number;
  /** The day from which it should come back is `gap` days after this one. */
  readonly waitsFrom: string;
}

/** A wrong belief that a member has shown, and has not yet answered their way out of. */
export interface HeldBelief {
  readonly misses: number;
  /** Right answers since the latest miss, to questions that could have shown it. */
  readonly rights: number;
  readonly missedId: string;
  readonly lastDay: string;
  /** No question has asked about it since the latest miss. */
  readonly isFresh: boolean;
}

export interface Progress {
  readonly topics: ReadonlyMap<Subject, TopicProgress>;
  readonly beliefs: ReadonlyMap<Belief, HeldBelief>;
  /** The latest day of each question, and of each template, that they have answered. */
  readonly lastAsked: ReadonlyMap<string, string>;
  /** The latest day on which they met a new template. */
  readonly lastNewDay: string | undefined;
}

export function isMastered(topic: TopicProgress | undefined): boolean {
  return topic?.steps === STEPS_TO_MASTER;
}

export function levelOf(topic: TopicProgress | undefined): number {
  return 1 + Math.floor(Math.min(topic?.steps ?? 0, STEPS_TO_MASTER - 1) / STEPS_A_LEVEL);
}

/** The day from which a topic should be asked about again. */
export function dueDay(topic: TopicProgress): string {
  const gap = itemAt(REVIEW_GAPS, Math.min(topic.reviews, REVIEW_GAPS.length - 1));
  return daysAfter(topic.waitsFrom, isMastered(topic) ? gap : LEARNING_GAP);
}

export function needsExample(held: HeldBelief | undefined): boolean {
  return held !== undefined && held.isFresh && held.misses % MISSES_FOR_EXAMPLE === 0;
}

function afterAnswer(
  topic: TopicProgress | undefined,
  day: string,
  isRight: boolean,
): TopicProgress {
  const steps = Math.max(0, Math.min((topic?.steps ?? 0) + (isRight ? 1 : -1), STEPS_TO_MASTER));
  const answered = (topic?.answered ?? 0) + 1;
  const next = { steps, answered, firstDay: topic?.firstDay ?? day, lastDay: day };
  if (!topic || !isMastered(topic) || !isRight) return { ...next, reviews: 0, waitsFrom: day };
  // An answer before the review is due says little about what has lasted.
  if (day < dueDay(topic)) return { ...topic, ...next };
  return { ...next, reviews: topic.reviews + 1, waitsFrom: day };
}

function noteBeliefs(
  beliefs: Map<Belief, HeldBelief>,
  { isRight, shown = [], tested = [] }: Result,
  id: string,
  lastDay: string,
): void {
  for (const belief of tested) {
    const held = beliefs.get(belief);
    if (shown.includes(belief)) {
      const misses = (held?.misses ?? 0) + 1;
      beliefs.set(belief, { misses, rights: 0, missedId: id, lastDay, isFresh: true });
    } else if (held) {
      const rights = held.rights + Number(isRight);
      if (rights === RIGHT_TO_DROP_BELIEF) beliefs.delete(belief);
      else beliefs.set(belief, { ...held, rights, lastDay, isFresh: false });
    }
  }
}

/** @param days Oldest first. */
export function progressFrom(
  days: readonly Pick<QuizDay, 'day' | 'questionIds' | 'results'>[],
): Progress {
  const topics = new Map<Subject, TopicProgress>();
  const beliefs = new Map<Belief, HeldBelief>();
  const lastAsked = new Map<string, string>();
  let lastNewDay;
  for (const { day, questionIds, results } of days) {
    for (const [index, result] of results.entries()) {
      const id = itemAt(questionIds, index);
      if (!lastAsked.has(templateOf(id))) lastNewDay = day;
      lastAsked.set(id, day).set(templateOf(id), day);
      const { topic, isRight } = result;
      if (topic) topics.set(topic, afterAnswer(topics.get(topic), day, isRight));
      noteBeliefs(beliefs, result, id, day);
    }
  }
  return { topics, beliefs, lastAsked, lastNewDay };
}
