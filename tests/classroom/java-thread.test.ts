import { expect, it } from 'vitest';
import { inEngine } from '../../src/features/lab/engine.js';

it('fails only the job that broke the engine’s thread', async () => {
  const fine = { code: 'System.out.print(6 * 7);', seed: 1 };
  const jobs = [fine, { code: null, seed: 1 }, fine].map((program) => inEngine('run', program));
  const results = await Promise.allSettled(jobs);
  expect(results.map(({ value, reason }) => value?.output ?? reason.name)).toEqual([
    '42',
    'TypeError',
    '42',
  ]);
});
