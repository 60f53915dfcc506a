// Holds the engine to the JDK on generated programs. JAVA_SEED and JAVA_PROGRAMS give a different or
// a longer run.
import { expect, test } from 'vitest';
import { loadJava } from '../../src/java/index.js';
import { libraryPrograms } from '../support/java/generate/library.js';
import { generatedPair } from '../support/java/generate/programs.js';
import { filesOf } from '../support/java/programs.js';
import { agreement, answerOfEngine, answerOfJdk } from '../support/java/verdict.js';
import { judgeEach } from './judge.js';

const FIRST_SEED = Number(process.env.JAVA_SEED ?? 0);
const COUNT = Number(process.env.JAVA_PROGRAMS ?? 5000);
const OUTCOMES = ['ran', 'threw', 'refused', 'endless', 'broke', 'declined'];
const SLOW = { timeout: 300_000 + COUNT * 300 };

const java = await loadJava();
const pairs = Array.from({ length: COUNT }, (_, at) => generatedPair(FIRST_SEED + at));

/** Fails on any disagreement. Prints the mix of outcomes, and gives the share of some of them. */
async function compare(programs: { kind: string; source: string }[]) {
  const mix: Record<string, Record<string, number>> = {};
  const disagreements = [];
  for await (const [program, verdict] of judgeEach(programs)) {
    const result = java.run(filesOf(program.source));
    const found = agreement(result, verdict);
    mix[program.kind] ??= Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
    mix[program.kind][found === 'declined' ? found : verdict.end]++;
    if (found !== 'differs') continue;
    disagreements.push({ ...program, engine: answerOfEngine(result), jdk: answerOfJdk(verdict) });
  }
  console.table(mix);
  expect(disagreements.slice(0, 3), `${disagreements.length} disagreements`).toEqual([]);

  return (...outcomes: string[]) =>
    Object.values(mix)
      .flatMap((row) => outcomes.map((outcome) => row[outcome]))
      .reduce((sum, count) => sum + count) / programs.length;
}

test('hierarchies, expressions and flow are all supported, and agree', SLOW, async () => {
  const shareOf = await compare(pairs.map(([program]) => program));
  expect(shareOf('declined')).toBe(0);
  expect(shareOf('ran', 'threw')).toBeGreaterThan(0.7);
});

test('the same programs agree with one token changed', SLOW, async () => {
  const shareOf = await compare(pairs.map(([, changed]) => changed));
  expect(shareOf('declined', 'broke')).toBeLessThan(0.01);
  expect(shareOf('ran', 'threw')).toBeGreaterThan(0.05);
});

test('each method of the library agrees on awkward arguments', SLOW, async () => {
  const shareOf = await compare(libraryPrograms(FIRST_SEED, Math.ceil(COUNT / 500)));
  expect(shareOf('declined')).toBeLessThan(0.03);
  expect(shareOf('ran')).toBeGreaterThan(0.9);
});
