// A question as somebody sees it: with its options in an order of their own.
import { crc32 } from 'node:zlib';
import { uniq } from 'es-toolkit/array';
import type { Belief } from '../../classroom/java/beliefs/names.js';
import { randomInt, shuffled, type Random } from '../../exercises/random.js';
import { diceFromSeed, MAX_SEED } from '../../platform/dice.js';
import { itemAt } from '../../platform/lists.js';
import type { Question } from './questions/question.js';

export const LETTERS = ['A', 'B', 'C', 'D'] as const;

export type Letter = (typeof LETTERS)[number];

/** An answered question has too much for one screen: its explanation, and its calls. */
export const SIDES = ['why', 'calls'] as const;

export type Side = (typeof SIDES)[number];

export function drawSeed(random: Random): number {
  return randomInt(random, 0, MAX_SEED);
}

/** The same question and seed always give the same order. */
export function showing(question: Question, seed: number): Question {
  const options = shuffled(diceFromSeed(seed).random, question.options);
  return { ...question, options, right: options.indexOf(itemAt(question.options, question.right)) };
}

/** Stands for a question in the button of an answer. */
export function codeOf(questionId: string): number {
  return crc32(questionId);
}

export function templateOf(questionId: string): string {
  return questionId.slice(0, questionId.lastIndexOf('-'));
}

/** The beliefs that a question can show. */
export function beliefsIn({ options }: Question): Belief[] {
  return uniq(options.flatMap(({ beliefs }) => beliefs));
}
