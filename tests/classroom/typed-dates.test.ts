import { expect, it } from 'vitest';
import { parseDate } from '../../src/classroom/typed-dates.js';

const TODAY = '2026-12-30';

it.each(
  [
    ['2027-03-08', '2027/3/8', '2027.03.08', '8.3.2027', '8. 3. 2027', '08.03.', '8.3'],
    ['8 March', 'march 8', 'March 8th, 2027', '8th of March', '8 Mar 2027', 'Mar. 8', '8-Mar-2027'],
    [
      '8 de marzo',
      '8 de marzo de 2027',
      '8. März',
      '8. März 2027',
      '3月8日',
      '2027年3月8日',
      '３月８日',
    ],
  ].flat(),
)('reads %s', (typed) => expect(parseDate(typed, TODAY)).toBe('2027-03-08'));

it.each([
  ['13/1/2027', '2027-01-13'],
  ['1/13', '2027-01-13'],
  ['2/2', '2027-02-02'],
  ['20 November', '2026-11-20'],
])('reads %s as %s', (typed, day) => expect(parseDate(typed, TODAY)).toBe(day));

it.each([
  ['3/8/2027', 'could be March 8, 2027 or August 3, 2027'],
  ['3-4', 'could be'],
  ['30 February', 'is not a date'],
  ['next week', 'is not a date'],
  ['3/8/27', 'is not a date'],
  ['2207-03-08', 'more than a year away'],
])('refuses %s', (typed, cause) => expect(() => parseDate(typed, TODAY)).toThrow(cause));
