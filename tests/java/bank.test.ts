// Has the JDK confirm the key of every question in the bank.
import { expect, test } from 'vitest';
import { exerciseClasses } from '../../src/classroom/java/exercises.js';
import { lineAnswer, prints } from '../../src/features/quiz/questions/answers.js';
import type { Question } from '../../src/features/quiz/questions/question.js';
import { keyOf, wholeBank } from '../support/questions.js';
import { judgeEach } from './judge.js';

const MAIN = 'class Main { public static void main(String[] args) { ';
const STATEMENT = /^(?!class |abstract |interface )[\w(]/m;

/** The exercises' classes that some code needs, itself or through another. */
function neededBy(code: string, found = new Set<{ name: string; text: string }>()) {
  for (const file of exerciseClasses()) {
    if (found.has(file) || !code.includes(file.name.replace('.java', ''))) continue;
    neededBy(file.text, found.add(file));
  }
  return [...found];
}

/** The question as a whole program, in which each line keeps its number. */
function sourceOf({ code, rule }: Question) {
  const whole = STATEMENT.test(code) ? code.replace(STATEMENT, `${MAIN}$&`) : code + MAIN;
  const given = (rule ? neededBy(code) : []).map(({ name, text }) => `// file: ${name}\n${text}`);
  return [`import java.util.*; ${whole} } }`, ...given].join('\n');
}

test('each key is what the JDK does with the code', async () => {
  const programs = wholeBank().map((question) => ({ question, source: sourceOf(question) }));
  for await (const [{ question }, { end, line, output }] of judgeEach(programs)) {
    const answers = {
      output: { ran: prints(output), threw: { kind: 'throws' }, refused: { kind: 'refused' } },
      line: {
        ran: { kind: 'compiles' },
        threw: { kind: 'compiles' },
        refused: lineAnswer(question.code.split('\n'), line),
      },
    };
    expect.soft(keyOf(question), question.name).toEqual(answers[question.asks][end]);
  }
});
