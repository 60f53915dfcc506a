// A question as somebody sees it: with its answers in an order of their own.
import { range } from 'es-toolkit/math';
import { randomInt, shuffled, type Random } from '../../../exercises/random.js';
import { diceFromSeed, MAX_SEED } from '../../../platform/dice.js';
import { itemAt } from '../../../platform/lists.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { MistakeId } from '../mistakes.js';
import { questionWithId } from '../questions/index.js';
import type { Question } from '../questions/question.js';

export const LETTERS = ['A', 'B', 'C', 'D'] as const;

export type Letter = (typeof LETTERS)[number];

export function drawSeed(random: Random): number {
  return randomInt(random, 0, MAX_SEED);
}

/** The same id and seed always give the same order. */
export function showing(questionId: string, seed: number): Question {
  const question = questionWithId(questionId);
  if (!question) throw new Refusal('quiz-question-gone');
  const order = shuffled(diceFromSeed(seed).random, range(LETTERS.length));
  return {
    ...question,
    answers: order.map((index) => itemAt(question.answers, index)),
    right: order.indexOf(question.right),
  };
}

/** The known mistakes that lead to this answer. The right answer shows none. */
export function mistakesBehind(question: Question, choice: number): readonly MistakeId[] {
  return choice === question.right ? [] : itemAt(question.answers, choice).mistakes;
}

/** The known mistakes that a question can show. */
export function mistakesIn(question: Question): Set<MistakeId> {
  return new Set(question.answers.flatMap((_, choice) => mistakesBehind(question, choice)));
}
