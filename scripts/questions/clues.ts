// What somebody who knows no Java can see of the four answers.
import { sum } from 'es-toolkit/math';
import { distance } from 'fastest-levenshtein';
import type { Answer, Question } from '../../src/features/learn/questions/question.js';
import { itemAt } from '../../src/platform/lists.js';
import { inEnglish } from '../../src/platform/text/words.js';

/** How often `items[index]` is beaten. Tied items share a rank that lies between the places. */
function rankOf(items: readonly number[], index: number): number {
  const own = itemAt(items, index);
  return (
    items.filter((other) => other < own).length +
    (items.filter((other) => other === own).length - 1) / 2
  );
}

/** Each line of an output of several is a clue by itself. */
function partsOf({ result }: Answer): string[] {
  return result.is === 'prints' && result.lines.length > 1
    ? result.lines.map((line, at) => `part ${at} ${line}`)
    : [];
}

/** For each answer, the clues that it bears. In a fair set, each clue is right one time in four. */
export function cluesOf({ answers, java }: Question): string[][] {
  const texts = answers.map(({ text }) => inEnglish().show(text));
  const lengths = texts.map(({ length }) => length);
  const oddness = texts.map((text) => sum(texts.map((other) => distance(text, other))));
  const numbers = texts.map((text) => Number(text.replaceAll('`', '')));
  const squeezed = (text: string): string => text.replace(/[\s`]/g, '');
  const places = texts.map((text) => squeezed(java.join('')).indexOf(squeezed(text)));
  return texts.map((text, index) => [
    `text ${text}`,
    `place ${index}`,
    ...partsOf(itemAt(answers, index)),
    `length ${rankOf(lengths, index)}`,
    `oddness ${rankOf(oddness, index)}`,
    ...(numbers.some(Number.isNaN) ? [] : [`size ${rankOf(numbers, index)}`]),
    ...(text.endsWith(';`')
      ? [`cast ${String(/\(\w+\) /.test(text))}`, `line ${rankOf(places, index)}`]
      : []),
  ]);
}
