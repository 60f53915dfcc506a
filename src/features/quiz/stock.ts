// The questions that one server can be asked: the bank's and its teacher's, less what is hidden.
import { once } from 'es-toolkit/function';
import { startOfDay } from '../../classroom/calendar.js';
import type { Classroom } from '../../classroom/classroom.js';
import { partOf } from '../../classroom/course-parts.js';
import type { Belief } from '../../classroom/java/beliefs/names.js';
import { questionOf, templates } from './questions/bank.js';
import type { Level, Question, Subject } from './questions/question.js';
import type { OwnQuestionStore } from './store/own-question-store.js';
import type { ReviewStore } from './store/review-store.js';
import { SUBJECTS } from './subjects.js';

/** What choosing a question needs to know about it. */
export interface Candidate {
  readonly id: string;
  readonly template: string;
  readonly topic: Subject;
  readonly level: Level;
  readonly beliefs: readonly Belief[];
  /** The server's teacher wrote it. */
  readonly isOwn: boolean;
}

export const shipped = once((): readonly Candidate[] =>
  templates().flatMap(({ id: template, topic, level, variants }) =>
    variants.map(({ id, beliefs }) => ({ id, template, topic, level, beliefs, isOwn: false })),
  ),
);

export class Stock {
  constructor(
    private readonly own: OwnQuestionStore,
    private readonly reviews: ReviewStore,
    private readonly classroom: Classroom,
  ) {}

  /** It also finds one that is hidden, or that was edited or removed lately. */
  question(guildId: string, id: string): Question | undefined {
    return questionOf(id) ?? this.own.question(guildId, id);
  }

  /** The hidden ones too. */
  all(guildId: string): Candidate[] {
    return [...this.own.current(guildId).map((each) => ({ ...each, isOwn: true })), ...shipped()];
  }

  on(guildId: string, subjects: readonly Subject[]): Candidate[] {
    const hidden = this.reviews.hidden(guildId);
    return this.all(guildId).filter(
      ({ topic, template }) => subjects.includes(topic) && !hidden.has(template),
    );
  }

  /** What the daily questions are about on that day, in teaching order. */
  dailySubjects(guildId: string, day: string): Subject[] {
    const { course } = this.classroom;
    const time = startOfDay(this.classroom.settings(guildId), day);
    return SUBJECTS.filter((each) => course.isInDailyQuestions(guildId, partOf(each), time));
  }

  forDay(guildId: string, day: string): Candidate[] {
    return this.on(guildId, this.dailySubjects(guildId, day));
  }

  isHidden(guildId: string, template: string): boolean {
    return this.reviews.hidden(guildId).has(template);
  }
}
