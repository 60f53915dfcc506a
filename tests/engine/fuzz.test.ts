// No input may crash or hang the engine. FUZZ_ROUNDS and FUZZ_SEED give a longer or a different run.
import { expect, test } from 'vitest';
import { loadJava } from '../../src/java/index.js';
import { seeded } from '../support/java/generate/chance.js';
import { generatedPair } from '../support/java/generate/programs.js';
import { mangled, repeated, withExtremeSizes, withHostNames } from '../support/java/hostile.js';
import { keptPrograms } from '../support/java/programs.js';

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);

const java = await loadJava();
const kept = keptPrograms()
  .filter(({ area }) => area !== 'limits')
  .map(({ source }) => source);

/** The inputs that make the engine throw, or name a line that they do not have. */
function faultsAmong(inputs: string[]) {
  return inputs.flatMap((text) => {
    try {
      const { end } = java.run([{ name: 'Main.java', text }]);
      const lines = text.split(/\r\n?|\n/).length;
      const sound = end.kind === 'finished' || (end.line >= 1 && end.line <= lines);
      return sound ? [] : [{ text: text.slice(0, 2000), fault: end }];
    } catch (fault) {
      return [{ text: text.slice(0, 2000), fault }];
    }
  });
}

test.for([30, 95, 20_000])('whatever repeats %i times gets an answer', (count) => {
  expect(faultsAmong(repeated(count))).toEqual([]);
});

test("JavaScript's own names mean nothing special", () => {
  expect(faultsAmong(withHostNames())).toEqual([]);
});

test.for(Array.from({ length: ROUNDS }, (_, at) => FIRST_SEED + at))(
  'mangled programs get an answer, with seed %i',
  (seed) => {
    const chance = seeded(seed);
    const generated = chance.times(20, 20, (at) => generatedPair(seed * 20 + at)[0].source);
    const inputs = [
      ...chance.times(400, 400, () => mangled(kept, chance)),
      ...chance.times(100, 100, () => mangled(generated, chance)),
      ...withExtremeSizes(chance),
      chance.pick(repeated(chance.between(1, 600))),
    ];
    expect(faultsAmong(inputs)).toEqual([]);
  },
);
