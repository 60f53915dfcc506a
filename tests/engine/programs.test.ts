// Runs the programs in tests/java/programs on the engine. Their comments are the JDK's own results.
import { describe, expect, test } from 'vitest';
import { loadJava } from '../../src/java/index.js';
import { expectedOf, filesOf, keptPrograms } from '../support/java/programs.js';
import { answerOfEngine, answerOfJdk } from '../support/java/verdict.js';

const java = await loadJava();
const programs = keptPrograms();

describe('the engine does what the JDK does', () => {
  test.for(programs.filter(({ area }) => area !== 'unsupported'))('$name', ({ area, source }) => {
    const result = java.run(filesOf(source));
    // A borderline program lies outside the supported table, so it may be turned down.
    if (area === 'borderline' && result.end.kind === 'unsupported') return;
    expect(answerOfEngine(result)).toEqual(answerOfJdk(expectedOf(source)));
  });
});

describe('real Java that the engine lacks is not supported', () => {
  test.for(programs.filter(({ area }) => area === 'unsupported'))('$name', ({ source }) => {
    expect(java.run(filesOf(source)).end).toMatchObject({ kind: 'unsupported' });
  });
});
