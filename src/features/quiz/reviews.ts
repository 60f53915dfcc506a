import { uniqBy } from 'es-toolkit/array';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { ContentItem } from '../../classroom/content.js';
import { phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { paymentFor } from './daily.js';
import { headlineOf, questionTitle } from './headline.js';
import type { OwnQuestions } from './own-questions.js';
import type { Question, Subject } from './questions/question.js';
import { templateOf } from './showing.js';
import { shipped, type Stock } from './stock.js';
import type { Miss, QuizDayStore } from './store/day-store.js';
import type { ReviewStore } from './store/review-store.js';

export const LONGEST_REASON = 200;
const REASONS_SHOWN = 4;

/** Each of these takes a few milliseconds. */
const REFUNDS_A_STEP = 25;
const MISSES_FORGOTTEN_A_PASS = 2000;

/** A question, with all that staff need to decide about it. */
export interface Review {
  readonly question: Question;
  /** The server's staff wrote it. */
  readonly isOwn: boolean;
  readonly isHidden: boolean;
  readonly reports: number;
  readonly reasons: readonly string[];
  /** This season's wrong answers, which hiding it pays for. */
  readonly misses: number;
}

/** Members report a question, and staff hide it in all its forms. */
export class Reviews {
  constructor(
    private readonly store: ReviewStore,
    private readonly days: QuizDayStore,
    private readonly stock: Stock,
    private readonly own: OwnQuestions,
    private readonly classroom: Classroom,
  ) {}

  report(caller: Caller, id: string, reason: string): void {
    if (reason.length > LONGEST_REASON) {
      throw new Refusal('quiz-report-too-long', { most: LONGEST_REASON });
    }
    const { question, isHidden } = this.of(caller.guildId, id);
    if (isHidden) throw new Refusal('quiz-report-already-hidden');
    this.classroom.members.enrol(caller, caller.userName);
    this.store.report(caller, question, reason);
  }

  /** How many questions wait for staff to look at their reports. */
  countReported(guildId: string): number {
    if (this.store.reportCounts(guildId).size === 0) return 0;
    return this.list(guildId).filter(({ reports }) => reports).length;
  }

  /** The teacher's own, and those of the bank that are reported or hidden. */
  list(guildId: string): ContentItem[] {
    const [hidden, counts] = [this.store.hidden(guildId), this.store.reportCounts(guildId)];
    const item = (id: string, topic: Subject, headline: string): ContentItem => ({
      id,
      title: questionTitle(topic, headline),
      reports: counts.get(id) ?? 0,
      isHidden: hidden.has(id),
    });
    const flagged = shipped().filter(
      ({ template }) => hidden.has(template) || counts.has(template),
    );
    return [
      ...this.own.list(guildId).map((each) => item(each.template, each.topic, each.headline)),
      ...this.#oneOfEach(guildId, flagged).map((each) => ({
        ...item(each.template, each.topic, headlineOf(each)),
        isShipped: true,
      })),
    ];
  }

  /** One form of each of the bank's questions on a topic, easiest first. */
  onTopic(guildId: string, subject: Subject): Question[] {
    const fitting = shipped().filter(({ topic }) => topic === subject);
    return this.#oneOfEach(guildId, fitting).sort((a, b) => a.level - b.level);
  }

  /** Shows the form that was reported, if any was. */
  ofTemplate(guildId: string, template: string): Review {
    const forms = this.stock.all(guildId).filter((each) => each.template === template);
    const [report] = this.store.reports(guildId, template, 1);
    const form = forms.find(({ id }) => id === report?.questionId) ?? forms[0];
    return this.of(guildId, form?.id ?? '');
  }

  /** @throws Refusal if the question has been removed. */
  of(guildId: string, id: string): Review {
    const template = templateOf(id);
    const kept = this.stock.all(guildId).find((each) => each.template === template);
    const question = this.stock.question(guildId, id);
    if (!kept || !question) throw new Refusal('quiz-question-gone');
    const reports = this.store.reports(guildId, template, REASONS_SHOWN);
    return {
      question,
      isOwn: kept.isOwn,
      isHidden: this.stock.isHidden(guildId, template),
      reports: this.store.reportCounts(guildId).get(template) ?? 0,
      reasons: reports.map(({ reason }) => reason).filter(Boolean),
      misses: this.days.countMisses(guildId, template, this.classroom.settings(guildId).season),
    };
  }

  /** Returns how many wrong answers `refundSome` will pay for, before the server's next command. */
  hide(caller: Caller, id: string): number {
    const { question, isHidden, misses } = this.of(caller.guildId, id);
    if (isHidden) return 0;
    this.store.hide(caller.guildId, question.template, misses > 0);
    this.store.clearReports(caller.guildId, question.template);
    const title = questionTitle(question.topic, headlineOf(question));
    this.classroom.staffLog.record(caller, phrase('log-question-hidden', { title, count: misses }));
    return misses;
  }

  restore(caller: Caller, id: string): void {
    const { question, isHidden } = this.of(caller.guildId, id);
    if (!isHidden) return;
    this.store.restore(caller.guildId, question.template);
    const title = questionTitle(question.topic, headlineOf(question));
    this.classroom.staffLog.record(caller, phrase('log-question-restored', { title }));
  }

  dismissReports(guildId: string, id: string): void {
    this.store.clearReports(guildId, templateOf(id));
  }

  owesRefunds(guildId: string): boolean {
    return this.store.firstOwed(guildId) !== undefined;
  }

  /** An ended season's standings are final, so only this season's answers are paid for. */
  refundSome(guildId: string, now: number): void {
    const template = this.store.firstOwed(guildId);
    if (template === undefined) return;
    const { season } = this.classroom.settings(guildId);
    const misses = this.days.takeMisses(guildId, template, season, REFUNDS_A_STEP);
    for (const miss of misses) this.#refund(miss, now);
    if (misses.length < REFUNDS_A_STEP) this.store.hide(guildId, template, false);
  }

  forgetPastSeasons(guildId: string, season: number): void {
    this.days.forgetSomeMisses(guildId, season, MISSES_FORGOTTEN_A_PASS);
  }

  /** The answer now counts as right, and no longer tells anything of what the member believes. */
  #refund(miss: Miss, now: number): void {
    const { guildId, day, number } = miss;
    const quiz = this.days.find(miss, day);
    if (!quiz) return;
    const results = quiz.results.map((result, index) =>
      index + 1 === number ? { choice: result.choice, isRight: true } : result,
    );
    this.days.save(miss, { ...quiz, results });
    const { ledger, teams } = this.classroom;
    const teamId = teams.active(guildId).find(({ id }) => id === miss.teamId)?.id ?? null;
    ledger.pay({ ...miss, now }, paymentFor(day, number), { ...miss, teamId });
  }

  #oneOfEach(guildId: string, forms: readonly Pick<Question, 'id' | 'template'>[]): Question[] {
    return uniqBy(forms, ({ template }) => template).flatMap(
      ({ id }) => this.stock.question(guildId, id) ?? [],
    );
  }
}
