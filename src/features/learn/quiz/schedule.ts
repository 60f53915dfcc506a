// Chooses a member's questions from what they have had before.
import { sum } from 'es-toolkit/math';
import { shuffled, takeAtRandom, type Random } from '../../../exercises/random.js';
import { itemAt } from '../../../platform/lists.js';
import type { Exercise } from '../mistakes.js';
import type { Kind } from '../questions/index.js';
import type { QuizDay, Result } from './store/day-store.js';

export const QUESTIONS_A_DAY = 3;

type PastDay = Pick<QuizDay, 'questionIds' | 'results'>;

/** One question that the member has had. */
interface Asking {
  readonly age: number;
  readonly result: Result | undefined;
}

/** A kind of question, and how one member stands with it. */
interface Progress {
  readonly exercise: Exercise;
  readonly unseenIds: string[];
  /** How many of the member's days ago it was last asked. */
  readonly age: number;
  /** Their latest answer to this kind was wrong. */
  readonly isMissed: boolean;
}

/** The most days that can be remembered while there are still new questions for one more. */
export function daysWithoutRepeat(pool: readonly Kind[]): number {
  return Math.floor(sum(pool.map(({ ids }) => ids.length)) / QUESTIONS_A_DAY) - 1;
}

function progressIn({ exercise, ids }: Kind, asked: ReadonlyMap<string, Asking>): Progress {
  const askings = ids.flatMap((id) => asked.get(id) ?? []).sort((a, b) => a.age - b.age);
  return {
    exercise,
    unseenIds: ids.filter((id) => !asked.has(id)),
    age: askings[0]?.age ?? Number.MAX_SAFE_INTEGER,
    isMissed: askings.find(({ result }) => result)?.result?.isRight === false,
  };
}

/**
 * A day's questions, none of which is in `history`. One returns to a kind that the member got wrong,
 * and the others are of the kinds that have waited longest, each from another exercise if it can be.
 * @param history Newest first, and no longer than `daysWithoutRepeat`.
 */
export function chooseQuestions(
  random: Random,
  pool: readonly Kind[],
  history: readonly PastDay[],
): string[] {
  const asked = new Map(
    history.flatMap(({ questionIds, results }, age) =>
      questionIds.map((id, index) => [id, { age, result: results[index] }] as const),
    ),
  );
  const queue = shuffled(random, pool)
    .map((kind) => progressIn(kind, asked))
    .sort((a, b) => b.age - a.age);
  const hasUnseen = ({ unseenIds }: Progress): boolean => unseenIds.length > 0;
  const missed = queue.filter(hasUnseen).find(({ isMissed }) => isMissed);
  const ids = missed ? [takeAtRandom(random, missed.unseenIds)] : [];
  // The missed kind takes no exercise's turn, or it could keep that exercise's other kinds waiting.
  const exercises = new Set<Exercise>();
  while (ids.length < QUESTIONS_A_DAY) {
    const left = queue.filter(hasUnseen);
    const varied = left.find((kind) => kind !== missed && !exercises.has(kind.exercise));
    const { exercise, unseenIds } = varied ?? itemAt(left, 0);
    exercises.add(exercise);
    ids.push(takeAtRandom(random, unseenIds));
  }
  return shuffled(random, ids);
}
