import { range } from 'es-toolkit/math';
import { expect, it } from 'vitest';
import { KINDS } from '../../../src/features/learn/questions/index.js';
import { codeOf, dailyPool, openPool } from '../../../src/features/learn/quiz/pools.js';
import { chooseQuestions, daysWithoutRepeat } from '../../../src/features/learn/quiz/schedule.js';
import { showing } from '../../../src/features/learn/quiz/showing.js';
import { diceFromSeed } from '../../../src/platform/dice.js';

const TERM = 14 * 7;
const idsIn = (pool) => pool.flatMap(({ ids }) => ids);
const shelfOf = (id) => dailyPool().find(({ ids }) => ids.includes(id));

/** Each day's questions, for a member who answers as `isRight` says. */
function live(days, isRight, pool = dailyPool()) {
  const { random } = diceFromSeed(days);
  const history = [];
  while (history.length < days) {
    const questionIds = chooseQuestions(random, pool, history.slice(0, daysWithoutRepeat(pool)));
    history.unshift({ questionIds, results: questionIds.map((id) => ({ isRight: isRight(id) })) });
  }
  return history.reverse().map(({ questionIds }) => questionIds);
}

it('puts every question in exactly one pool, under a code of its own', () => {
  const all = idsIn(KINDS);
  expect([...idsIn(dailyPool()), ...idsIn(openPool())].sort()).toEqual(all.toSorted());
  expect(new Set(all.map(codeOf)).size).toBe(all.length);
  expect([dailyPool().length, openPool().length]).toEqual([KINDS.length, KINDS.length]);
});

it.each([true, false])('repeats nothing in a term, if answers are right: %s', (isRight) => {
  const days = live(TERM, () => isRight);
  expect(new Set(days.flat()).size).toBe(3 * TERM);
  expect(new Set(days.flat().map(shelfOf)).size).toBe(KINDS.length);
});

it('asks about all three exercises each day, when no kind has to come back', () => {
  const exercisesOn = (day) => new Set(day.map((id) => shelfOf(id).exercise)).size;
  expect(new Set(live(TERM, () => true).map(exercisesOn))).toEqual(new Set([3]));
});

it('asks more often about a kind that is always answered wrongly', () => {
  const weak = dailyPool().toSorted((a, b) => b.ids.length - a.ids.length)[0];
  const timesAsked = (isRight) =>
    live(28, isRight)
      .flat()
      .filter((id) => weak.ids.includes(id)).length;
  const usual = timesAsked(() => true);
  expect(timesAsked((id) => !weak.ids.includes(id))).toBeGreaterThan(2 * usual);
});

it('returns to the oldest questions once it has used them all', () => {
  const pool = [
    { exercise: 'war', ids: ['a', 'b', 'c', 'd', 'e', 'f', 'g'] },
    { exercise: 'pets', ids: ['h', 'i'] },
  ];
  const days = live(12, () => false, pool);
  for (const start of range(10)) {
    expect(new Set(days.slice(start, start + 3).flat()).size).toBe(9);
  }
});

it('puts the right answer under each letter equally often', () => {
  const rights = range(1, 1001).map((seed) => showing(KINDS[0].ids[0], seed).right);
  for (const place of range(4)) {
    expect(Math.abs(rights.filter((each) => each === place).length - 250)).toBeLessThan(45);
  }
});
