// The browser's test walks two days. This one counts lines, so it can cover the whole bank.
import { maxBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { expect, it } from 'vitest';
import { questionOf } from '../../../src/features/quiz/questions/bank.js';
import { shipped } from '../../../src/features/quiz/stock.js';
import { questionEmbed, verdictEmbed } from '../../../src/features/quiz/views/question.js';
import { Words } from '../../../src/platform/text/words.js';

/** What 570 px leave at 390 px wide, beside a title, the day's score and two rows of buttons. */
const PHONE = { lines: 16, characters: 34 };

function linesUnderCode({ description }) {
  const words = description
    .split('```\n')
    .at(-1)
    .replace(/[*`\\]/g, '');
  return sumBy(words.split('\n'), (line: string) => Math.ceil(line.length / PHONE.characters));
}

it.each(['en-US', 'de'])('fits every question and every answer under its code in %s', (locale) => {
  const t = new Words().in(locale);
  const all = shipped().flatMap(({ id }) => {
    const question = questionOf(id);
    const answers = question.options.map((_, choice) => verdictEmbed(t, '', question, choice));
    return [questionEmbed(t, '', question), ...answers];
  });
  const tallest = maxBy(all, linesUnderCode);
  expect(linesUnderCode(tallest), tallest.description).toBeLessThanOrEqual(PHONE.lines);
});
