import { isDeepStrictEqual } from 'node:util';
import type { Allowance } from '../../classroom/allowances.js';
import { startOfNextDay } from '../../classroom/calendar.js';
import type { MemberNow } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { schoolDay } from '../../classroom/ledger.js';
import type { Payment, SchoolDay } from '../../classroom/store/ledger-store.js';
import type { MemberKey } from '../../classroom/store/member-store.js';
import { itemAt } from '../../platform/lists.js';
import { Refusal } from '../../platform/text/refusal.js';
import { exampleBefore, type Example } from './example.js';
import type { Insight } from './insight.js';
import type { Learners } from './learners.js';
import { questionOf } from './questions/bank.js';
import type { Question } from './questions/question.js';
import { chooseQuestions, QUESTIONS_A_DAY, type Situation } from './schedule.js';
import { beliefsIn, codeOf, drawSeed, showing, templateOf } from './showing.js';
import type { Stock } from './stock.js';
import { scoreOf, type QuizDay, type QuizDayStore, type Score } from './store/day-store.js';

export const POINTS_FOR_RIGHT = 10;

/** Spent by the day's first answer. It outlasts an erasure, which so gives no second try. */
const ONE_QUIZ: Allowance = { kind: 'quiz', perDay: 1 };

export function paymentFor(day: string, number: number): Payment {
  const key = `quiz:${day}:${number}`;
  return { key, source: 'quiz', amount: POINTS_FOR_RIGHT, isOutsideCap: true };
}

/** One of a day's questions. */
export interface DailyQuestion {
  readonly day: string;
  /** From 1. */
  readonly number: number;
  readonly count: number;
  readonly question: Question;
}

export interface DayScore extends Score {
  /** How many questions the day has. */
  readonly total: number;
}

export interface DailyAnswer extends DailyQuestion {
  readonly choice: number;
  /** A `repeated` answer gives way to the first, and a `late` one comes after its day. */
  readonly standing: 'counted' | 'repeated' | 'late';
  /** Today's score, with this answer. */
  readonly score: DayScore;
}

/** Where a member is in today's questions. */
export interface Today {
  /** Null when none is left. */
  readonly next: DailyQuestion | null;
  readonly example?: Example | undefined;
  readonly score: DayScore;
  readonly dayEndsAt: number;
}

/** Each member's own three questions of the day. */
export class DailyQuiz {
  constructor(
    private readonly days: QuizDayStore,
    private readonly stock: Stock,
    private readonly learners: Learners,
    private readonly insight: Insight,
    private readonly classroom: Classroom,
  ) {}

  /** The first call of a day chooses its questions. A later one replaces any that has been withdrawn. */
  open(member: MemberNow): Today {
    const today = this.#today(member);
    const dayEndsAt = this.#dayEndsAt(member);
    if (!this.isWaiting(member)) {
      return { next: null, score: this.scoreOn(member, today.day), dayEndsAt };
    }
    const situation = this.learners.situationOf(member);
    const stored = this.days.find(member, today.day);
    const quiz = this.#filled(stored ?? this.#blank(today), situation);
    if (!isDeepStrictEqual(quiz, stored)) this.days.save(member, quiz);
    const next = this.#questionAt(member, quiz, quiz.results.length) ?? null;
    const example = next ? exampleBefore(next.question, situation, quiz.questionIds) : undefined;
    return { next, example, score: this.scoreOn(member, today.day), dayEndsAt };
  }

  /**
   * Only a question's first answer counts, and only on its own day. Any other is still explained.
   * Undefined if the question is retired.
   */
  answer(member: MemberNow, day: string, code: number, choice: number): DailyAnswer | undefined {
    const quiz = this.days.find(member, day);
    if (!quiz) throw new Refusal('quiz-question-gone');
    const index = quiz.questionIds.findIndex((id) => codeOf(id) === code);
    const asked = this.#questionAt(member, quiz, index);
    if (!asked || this.stock.isHidden(member.guildId, asked.question.template)) return undefined;
    if (index > quiz.results.length) throw new Refusal('quiz-question-gone');
    const first = quiz.results[index];
    const today = this.#today(member);
    const standing = first ? 'repeated' : day === today.day ? 'counted' : 'late';
    if (standing === 'counted') this.#record(member, { ...quiz, ...today }, asked, choice);
    return {
      ...asked,
      choice: first?.choice ?? choice,
      standing,
      score: this.scoreOn(member, today.day),
    };
  }

  /** How many of a day's questions the member answered on that day, and how many were right. */
  scoreOn(member: MemberKey, day: string): DayScore {
    const quiz = this.days.find(member, day);
    const total = quiz?.questionIds.length || this.#countOpen(member.guildId, day);
    return { ...scoreOf(quiz?.results ?? []), total };
  }

  /** Whether `open` has anything to do. A day with no questions must still be opened, to count. */
  isWaiting(member: MemberNow): boolean {
    const { day } = this.#today(member);
    const quiz = this.days.find(member, day);
    if (!quiz) return this.classroom.allowances.left(member, ONE_QUIZ) > 0;
    if (quiz.questionIds.length === 0) return this.#countOpen(member.guildId, day) > 0;
    return quiz.results.length < quiz.questionIds.length;
  }

  /** The ids of today's questions that the member has still to answer. */
  unanswered(member: MemberNow): readonly string[] {
    const quiz = this.days.find(member, this.#today(member).day);
    return quiz?.questionIds.slice(quiz.results.length) ?? [];
  }

  /** The days of a season on which the member answered every question, right or wrong. */
  daysFinished(member: MemberKey, season: number): string[] {
    return this.days.finished(member, season);
  }

  total(member: MemberKey): Score {
    return this.days.total(member);
  }

  #blank(today: SchoolDay): QuizDay {
    const seed = drawSeed(this.classroom.newDice().random);
    return { ...today, questionIds: [], seed, results: [], needed: QUESTIONS_A_DAY };
  }

  /** Each question that is answered or still open keeps its place. */
  #filled(quiz: QuizDay, situation: Situation): QuizDay {
    const open = new Set(situation.pool.map(({ id }) => id));
    const places = Array.from({ length: QUESTIONS_A_DAY }, (_, index) => {
      const id = quiz.questionIds[index];
      return index < quiz.results.length || open.has(id ?? '') ? id : undefined;
    });
    const kept = places.filter((id) => id !== undefined);
    if (kept.length > 0 && kept.length === quiz.questionIds.length) return quiz;
    const taken = kept.map(templateOf);
    const pool = situation.pool.filter(({ template }) => !taken.includes(template));
    const { random } = this.classroom.newDice();
    const added = chooseQuestions(random, { ...situation, pool }, QUESTIONS_A_DAY - kept.length);
    const questionIds = places.flatMap((id) => id ?? added.shift() ?? []);
    return { ...quiz, questionIds, needed: Math.min(quiz.needed, questionIds.length) };
  }

  #questionAt({ guildId }: MemberKey, quiz: QuizDay, index: number): DailyQuestion | undefined {
    const { day, questionIds, seed } = quiz;
    const id = questionIds[index];
    const question = id === undefined ? undefined : this.stock.question(guildId, id);
    if (!question) return undefined;
    const shown = showing(question, (seed ^ codeOf(question.id)) >>> 1);
    return { day, number: index + 1, count: questionIds.length, question: shown };
  }

  #record(member: MemberNow, quiz: QuizDay, asked: DailyQuestion, choice: number): void {
    const { allowances, ledger } = this.classroom;
    const { day, number, question } = asked;
    const isRight = choice === question.right;
    const result = {
      choice,
      isRight,
      // A teacher's question can come before its topic's turn, so it does not begin that topic.
      topic: questionOf(question.id)?.topic,
      shown: itemAt(question.options, choice).beliefs,
      tested: beliefsIn(question),
    };
    this.days.save(member, { ...quiz, results: [...quiz.results, result] });
    const earned = ledger.earnedNow(member);
    this.insight.countDaily(member, earned.teamId, question, choice);
    if (number === 1) allowances.spend(member, ONE_QUIZ);
    ledger.notePlay(member, 'quiz', day);
    if (isRight) ledger.pay(member, paymentFor(day, number));
    else this.days.addMiss({ ...member, ...earned, number, template: question.template });
  }

  #countOpen(guildId: string, day: string): number {
    const open = new Set(this.stock.forDay(guildId, day).map(({ template }) => template));
    return Math.min(open.size, QUESTIONS_A_DAY);
  }

  #today({ guildId, now }: MemberNow): SchoolDay {
    return schoolDay(this.classroom.settings(guildId), now);
  }

  #dayEndsAt({ guildId, now }: MemberNow): number {
    return startOfNextDay(this.classroom.settings(guildId), now);
  }
}
