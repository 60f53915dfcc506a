import { expect, it } from 'vitest';
import { BELIEFS } from '../../../src/classroom/java/beliefs/names.js';
import { exampleBefore } from '../../../src/features/quiz/example.js';
import { shipped } from '../../../src/features/quiz/stock.js';
import { SUBJECTS } from '../../../src/features/quiz/subjects.js';

it('takes an example in which the belief alone leads to a wrong answer', () => {
  const examples = SUBJECTS.flatMap((topic) =>
    BELIEFS.map((belief) => {
      const situation = {
        pool: shipped().filter((each) => each.topic === topic),
        progress: {
          beliefs: new Map([[belief, { isFresh: true, misses: 3 }]]),
          lastAsked: new Map(),
        },
        path: { reached: [topic] },
      };
      return exampleBefore({ options: [{ beliefs: [belief] }] }, situation, []);
    }),
  ).filter(({ question }) => question);
  const offTarget = examples.filter(
    ({ belief, question }) => !question.options.some(({ beliefs }) => beliefs.join() === belief),
  );
  expect(offTarget.map(({ belief }) => belief)).toEqual([]);
  expect(new Set(examples.map(({ belief }) => belief))).toEqual(new Set(BELIEFS));
});
