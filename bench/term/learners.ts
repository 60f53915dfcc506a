// Students who hold wrong beliefs, playing the daily questions through a term.
import { range } from 'es-toolkit/math';
import type { Belief } from '../../src/classroom/java/beliefs/names.js';
import { randomInt } from '../../src/exercises/random.js';
import type { Question } from '../../src/features/quiz/questions/question.js';
import { codeOf } from '../../src/features/quiz/showing.js';
import { itemAt } from '../../src/platform/lists.js';
import type { School } from './school.js';
import { WEEKS, type Student } from './students.js';

export interface Mind {
  readonly beliefs?: readonly Belief[];
  /** How often a belief must be explained before it goes. */
  readonly explanations?: number;
  /** The chance of tapping at random where no belief decides. */
  readonly slips?: number;
  /** The days of the week on which they play, from 0. All, unless given. */
  readonly weekdays?: readonly number[];
}

/** One daily question that a student answered. */
export interface Asking {
  /** From 0. */
  readonly dayNumber: number;
  readonly day: string;
  readonly question: Question;
  readonly shown: readonly Belief[];
  readonly example: Belief | undefined;
}

export class Learner {
  readonly askings: Asking[] = [];
  readonly student: Student;
  /** The explanations that each belief will still outlast. */
  readonly #held: Map<Belief, number>;

  constructor(
    id: number,
    private readonly mind: Mind,
  ) {
    this.student = { id: `7${id}`, roleId: '3', kind: 'good', skill: 1, firstWeek: 1, habit: 1 };
    this.#held = new Map(mind.beliefs?.map((each) => [each, mind.explanations ?? Infinity]));
  }

  get beliefsLeft(): number {
    return this.#held.size;
  }

  async playDay(school: School, dayNumber: number): Promise<void> {
    if (this.mind.weekdays?.includes(dayNumber % 7) === false) return;
    const { daily } = school.app.quiz;
    await school.play(this.student, (caller) => {
      for (let today = daily.open(caller); today.next; today = daily.open(caller)) {
        const { day, question } = today.next;
        const example = today.example?.belief;
        if (example) this.#hear(example);
        const choice = this.#choose(school, question);
        daily.answer(caller, day, codeOf(question.id), choice);
        const shown = itemAt(question.options, choice).beliefs;
        for (const belief of shown) this.#hear(belief);
        this.askings.push({ dayNumber, day, question, shown, example });
      }
    });
  }

  #choose({ random }: School, { options, right }: Question): number {
    const believed = options.findIndex(
      ({ beliefs }) => beliefs.length > 0 && beliefs.every((each) => this.#held.has(each)),
    );
    if (believed >= 0) return believed;
    return random() < (this.mind.slips ?? 0) ? randomInt(random, 0, options.length - 1) : right;
  }

  #hear(belief: Belief): void {
    const left = (this.#held.get(belief) ?? 0) - 1;
    if (left > 0) this.#held.set(belief, left);
    else this.#held.delete(belief);
  }
}

export async function playLearners(school: School, minds: readonly Mind[]): Promise<Learner[]> {
  const learners = minds.map((mind, id) => new Learner(id, mind));
  for (const dayNumber of range(7 * WEEKS)) {
    for (const learner of learners) await learner.playDay(school, dayNumber);
    await school.nextMorning();
  }
  return learners;
}

export function canShow({ question }: Asking, belief: Belief): boolean {
  return question.options.some(({ beliefs }) => beliefs.includes(belief));
}

/** For each belief shown on a day: whether the student's next day asked about it in another question. */
export function followUps({ askings }: Learner): boolean[] {
  return askings.flatMap(({ dayNumber, shown, question }) => {
    const nextDay = askings.find((each) => each.dayNumber > dayNumber)?.dayNumber;
    const next = askings.filter((each) => each.dayNumber === nextDay);
    if (next.length === 0) return [];
    return shown.map((belief) =>
      next.some((each) => canShow(each, belief) && each.question.id !== question.id),
    );
  });
}

export function weeksWithNewTemplate({ askings }: Learner): number {
  const firsts = askings.filter(
    (asking) =>
      askings.find((each) => each.question.template === asking.question.template) === asking,
  );
  return new Set(firsts.map(({ dayNumber }) => Math.floor(dayNumber / 7))).size;
}
