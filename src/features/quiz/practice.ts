import { sortBy } from 'es-toolkit/array';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { partOf } from '../../classroom/course-parts.js';
import type { Belief } from '../../classroom/java/beliefs/names.js';
import { shuffled } from '../../exercises/random.js';
import type { DailyQuiz } from './daily.js';
import type { Learners } from './learners.js';
import { levelOf } from './progress.js';
import { questionOf } from './questions/bank.js';
import type { Question, Subject } from './questions/question.js';
import { codeOf, drawSeed, showing, templateOf } from './showing.js';
import { shipped, type Stock } from './stock.js';
import type { PracticeStore } from './store/practice-store.js';

/** Several topics' worth, so that one topic's questions all come before any comes again. */
const QUESTIONS_REMEMBERED = 200;

export interface PracticeQuestion {
  readonly question: Question;
  readonly seed: number;
  /** What the member chose to practise, if anything. */
  readonly topic: Subject | undefined;
}

/** Questions for no points. A teacher's own are left out, since each has one form and pays once. */
export class Practice {
  constructor(
    private readonly store: PracticeStore,
    private readonly stock: Stock,
    private readonly learners: Learners,
    private readonly daily: DailyQuiz,
    private readonly classroom: Classroom,
  ) {}

  /**
   * The question that the member has not had for longest, on a topic or else on those that they
   * have reached. Undefined if none is open.
   * @param belief Of the questions that are new to them, one that can show this goes first.
   */
  next(caller: Caller, topic?: Subject, belief?: Belief): PracticeQuestion | undefined {
    if (topic) this.classroom.course.require(caller, partOf(topic));
    const { progress, path } = this.learners.situationOf(caller);
    const waiting = this.daily.unanswered(caller);
    const pool = this.stock
      .on(caller.guildId, topic ? [topic] : path.reached)
      .filter(({ id, isOwn }) => !isOwn && !waiting.includes(id));
    const recent = this.store.recent(caller);
    const turns = new Map(
      recent.flatMap((id, turn) => [id, templateOf(id)].map((key) => [key, turn] as const)),
    );
    const { random } = this.classroom.newDice();
    const [best] = sortBy(shuffled(random, pool), [
      ({ id }) => turns.get(id) ?? -1,
      ({ beliefs }) => belief !== undefined && !beliefs.includes(belief),
      ({ template }) => turns.get(template) ?? -1,
      ({ id }) => progress.lastAsked.has(id),
      ({ beliefs }) => !beliefs.some((each) => progress.beliefs.has(each)),
      (each) => Math.abs(each.level - levelOf(progress.topics.get(each.topic))),
    ]);
    const question = best && questionOf(best.id);
    if (!question) return undefined;
    const others = recent.filter((id) => id !== question.id);
    this.store.save(caller, [...others, question.id].slice(-QUESTIONS_REMEMBERED));
    const seed = drawSeed(random);
    return { question: showing(question, seed), seed, topic };
  }

  /** The question that a button was under. Undefined if it is retired. */
  shown(caller: Caller, code: number, seed: number, topic?: Subject): PracticeQuestion | undefined {
    const found = shipped().find(({ id }) => codeOf(id) === code);
    const question = found && questionOf(found.id);
    if (!question || this.stock.isHidden(caller.guildId, question.template)) return undefined;
    return { question: showing(question, seed), seed, topic };
  }
}
