// How far a member has come through the open topics.
import { maxBy } from 'es-toolkit/array';
import { daysAfter } from '../../classroom/calendar.js';
import { TOPICS } from '../../classroom/course-parts.js';
import { isMastered, type Progress, type TopicProgress } from './progress.js';
import type { Subject } from './questions/question.js';

/** Whoever has not mastered a topic after so many days and answers still meets the next. */
const DAYS_ON_A_TOPIC = 6;
const ANSWERS_ON_A_TOPIC = 3;

/** For so many days after its date, a topic is what the class is being taught. */
const DAYS_OF_A_LECTURE = 7;

/** A subject that has questions today, with the date that staff gave it, if any. */
export interface OpenSubject {
  readonly subject: Subject;
  readonly openedOn: string | undefined;
}

export interface Path {
  /** The first topic, in teaching order, that the member has not left behind. */
  readonly current: Subject | undefined;
  /** The topic that staff have just opened. It comes at once, wherever the member stands. */
  readonly taught: Subject | undefined;
  /** All that they may be asked about. */
  readonly reached: readonly Subject[];
}

function isTopic(subject: Subject): boolean {
  return TOPICS.some((topic) => topic === subject);
}

function isLeftBehind(topic: TopicProgress | undefined, today: string): boolean {
  if (!topic) return false;
  const hasHadItsTime =
    topic.answered >= ANSWERS_ON_A_TOPIC && daysAfter(topic.firstDay, DAYS_ON_A_TOPIC) <= today;
  return isMastered(topic) || hasHadItsTime;
}

/** @param open In teaching order. */
export function pathOf({ topics }: Progress, open: readonly OpenSubject[], today: string): Path {
  const ordered = open.filter(({ subject }) => isTopic(subject));
  const current = ordered.find(({ subject }) => !isLeftBehind(topics.get(subject), today))?.subject;
  const since = daysAfter(today, -DAYS_OF_A_LECTURE);
  const lately = ordered.filter(({ openedOn = '' }) => openedOn > since);
  // Of several with one date it gives the first, so opening all at once keeps their order.
  const latest = maxBy(lately, ({ openedOn = '' }) => Date.parse(openedOn))?.subject;
  const taught = latest && !isMastered(topics.get(latest)) ? latest : undefined;
  const reached = open
    .map(({ subject }) => subject)
    .filter((each) => topics.has(each) || !isTopic(each) || each === current || each === taught);
  return { current, taught, reached };
}
