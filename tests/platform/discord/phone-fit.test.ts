import { expect, it } from 'vitest';
import { notice } from '../../../src/platform/discord/components.js';
import { firstThatFits } from '../../../src/platform/discord/phone-fit.js';

const write = (count = 50) => notice('line\n'.repeat(count));

it('takes the first way that fits a phone', () => {
  expect(firstThatFits([40, 10, 5], write)).toEqual(write(10));
});

it('takes the last way if none fits, even one that is undefined', () => {
  expect(firstThatFits([40, undefined], write)).toEqual(write(50));
});
