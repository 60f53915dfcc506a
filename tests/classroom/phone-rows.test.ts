import { expect, it } from 'vitest';
import { codeBlock, stacked } from '../../src/classroom/java/code-views.js';
import { rowsOf } from '../../src/classroom/java/phone-rows.js';

it.each([
  ['', 0],
  ['x'.repeat(34), 1],
  ['x'.repeat(69), 3],
  ['word '.repeat(8).trim(), 2],
  ['字'.repeat(18), 2],
  [codeBlock('a\nb'), 3],
  [stacked(codeBlock('a', ''), 'x'.repeat(40)), 4],
])('counts the rows of %j', (text, rows) => {
  expect(rowsOf(text)).toBe(rows);
});
