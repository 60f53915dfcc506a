// Holds the comments in tests/java/programs to the JDK. With WRITE_EXPECTED=1 it writes them first.
import { writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import {
  expectedOf,
  keptPrograms,
  withExpected,
  withoutExpected,
} from '../support/java/programs.js';
import { judgeEach } from './judge.js';

beforeAll(async () => {
  if (!process.env.WRITE_EXPECTED) return;
  const bare = keptPrograms().map(({ path, source }) => ({
    path,
    source: withoutExpected(source),
  }));
  for await (const [{ path, source }, { printedAt, ...verdict }] of judgeEach(bare)) {
    writeFileSync(path, withExpected(source, verdict, printedAt));
  }
});

test('each kept program states what the JDK does with it', async () => {
  for await (const [{ name, source }, { end, line, words, output }] of judgeEach(keptPrograms())) {
    const verdict = { end, line, words, output: end === 'endless' ? '' : output };
    expect.soft(expectedOf(source), name).toEqual(verdict);
  }
});

test('a program is refused, or endless, only in a folder that says so', () => {
  for (const { area, name, source } of keptPrograms()) {
    if (area === 'borderline') continue;
    const { end } = expectedOf(source);
    expect.soft(end === 'refused', name).toBe(area.startsWith('refused-'));
    expect.soft(end === 'endless', name).toBe(area === 'limits');
  }
});
