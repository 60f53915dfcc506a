// Holds the engine to the JDK on generated programs, and on each with one token changed.
// JAVA_SEED and JAVA_PROGRAMS give a different or a longer run.
import { expect, test } from 'vitest';
import { loadJava } from '../../src/java/index.js';
import { generatedPair } from '../support/java/generate/programs.js';
import { filesOf } from '../support/java/programs.js';
import { agreement, answerOfEngine, answerOfJdk } from '../support/java/verdict.js';
import { judgeEach } from './judge.js';

const FIRST_SEED = Number(process.env.JAVA_SEED ?? 0);
const COUNT = Number(process.env.JAVA_PROGRAMS ?? 5000);

/** A changed token may leave the supported table, or make a long loop. Few do. */
const MOST_DECLINED = 0.01;
const OUTCOMES = ['ran', 'threw', 'refused', 'endless', 'broke', 'declined'];

test('the engine agrees with the JDK on generated programs', { timeout: COUNT * 400 }, async () => {
  const java = await loadJava();
  const programs = Array.from({ length: COUNT }, (_, at) => generatedPair(FIRST_SEED + at)).flat();
  const mix: Record<string, Record<string, number>> = {};
  const disagreements = [];
  const declined = [];
  let compiled = 0;

  for await (const [program, verdict] of judgeEach(programs)) {
    const result = java.run(filesOf(program.source));
    const found = agreement(result, verdict);
    const row = (mix[program.kind] ??= Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])));
    row[found === 'declined' ? found : verdict.end]++;
    if (!program.changed && ['ran', 'threw'].includes(verdict.end)) compiled++;
    if (found === 'declined') declined.push(program);
    if (found === 'differs') {
      disagreements.push({ ...program, engine: answerOfEngine(result), jdk: answerOfJdk(verdict) });
    }
  }

  console.table(mix);
  expect(disagreements.slice(0, 3), `${disagreements.length} disagreements`).toEqual([]);
  expect(declined.filter(({ changed }) => !changed).slice(0, 3), 'inside the table').toEqual([]);
  expect(declined.length / COUNT, 'share declined').toBeLessThanOrEqual(MOST_DECLINED);
  expect(compiled / COUNT, 'share that compiles').toBeGreaterThan(0.7);
});
