// Reads the bank as an examiner would. tests/java/bank.test.ts has a JDK confirm its keys.
import { groupBy, meanBy, sumBy, uniq } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { EXERCISES, TOPICS } from '../../../../src/classroom/course-parts.js';
import { BELIEFS, beliefLesson, beliefName } from '../../../../src/classroom/java/beliefs/names.js';
import { questionOf, templates } from '../../../../src/features/quiz/questions/bank.js';
import { LEVELS, type Question } from '../../../../src/features/quiz/questions/question.js';
import { inEnglish } from '../../../../src/platform/text/words.js';
import { readCatalogue } from '../../../support/catalogues.js';
import { keyOf, wholeBank, wrongOptionsOf } from '../../../support/questions.js';

const bank = wholeBank();
const t = inEnglish();
const namesOf = (questions) => uniq(questions.map(({ name }) => name));

describe('its size', () => {
  it('has 150 templates, and three for each topic and level', () => {
    expect(templates().length).toBeGreaterThanOrEqual(150);
    for (const topic of TOPICS) {
      for (const level of LEVELS)
        expect(templates({ topic, level }).length, `${topic} ${level}`).toBeGreaterThanOrEqual(3);
    }
  });

  it.each([...TOPICS, ...EXERCISES])('has 20 questions on %s, in its folder', (topic) => {
    const questions = bank.filter((each) => each.topic === topic);
    expect(questions.length).toBeGreaterThanOrEqual(20);
    expect(questions.filter(({ name }) => !name.startsWith(`${topic}/`))).toEqual([]);
    expect(uniq(questions.map(({ level }) => level)).sort()).toEqual(LEVELS);
  });

  it('can ask about each belief in three forms', () => {
    expect(BELIEFS.filter((belief) => templates({ belief }).length < 3)).toEqual([]);
  });

  it('has no code twice, and no template that only renames another', () => {
    expect(uniq(bank.map(({ code }) => code))).toHaveLength(bank.length);
    const shapeOf = ({ code }) => code.replace(/"[^"]*"|\b([A-Z]\w*|[a-z]|\d+)\b/g, '_');
    const alike = Object.values(groupBy(bank, shapeOf)).map(namesOf);
    expect(alike.filter((names) => names.length > 1)).toEqual([]);
  });

  it('finds a question by its id, and none by an id that it lacks', () => {
    const [{ id, template, code }] = bank;
    expect(questionOf(id).code).toBe(code);
    expect([questionOf(`${template}-retired`), questionOf('42')]).toEqual([undefined, undefined]);
  });
});

describe('each question', () => {
  it('fits a phone', () => {
    const tooBig = bank.filter(({ code }) => code.split('\n').length > 22 || /.{35}/.test(code));
    expect(namesOf(tooBig)).toEqual([]);
  });

  it('has four different options', () => {
    const short = bank.filter(
      ({ options }) => uniq(options.map(({ text }) => t.show(text))).length < 4,
    );
    expect(namesOf(short)).toEqual([]);
  });

  it.each([
    ['strings', /StringBuilder|\.equals\(/],
    ['lists', /List\b/],
    ['static', /\bstatic\b/],
    ['inheritance', /\b(extends|instanceof|protected|Object)\b/],
    ['constructors', /\b(super|this)\(/],
    ['overriding', /\bsuper\.|toString/],
    ['casts', /\([A-Z]\w*\) [\w"]/],
    ['abstract', /\babstract\b/],
    ['interfaces', /\binterface\b/],
    ['equality', /boolean equals/],
  ] as const)('before %s has no %s', (topic, construct) => {
    const earlier: string[] = TOPICS.slice(0, TOPICS.indexOf(topic));
    const early = bank.filter((each) => earlier.includes(each.topic) && construct.test(each.code));
    expect(namesOf(early)).toEqual([]);
  });

  it('states a rule if, and only if, it is on an exercise', () => {
    const isExercise = ({ topic }) => EXERCISES.includes(topic);
    expect(namesOf(bank.filter((each) => isExercise(each) !== Boolean(each.rule)))).toEqual([]);
  });

  it('gives each of its sentences the values that it names', () => {
    const catalogue = readCatalogue('data/locales/en');
    const faultsOf = (value) => {
      if (!value?.key) return [];
      const needed = [...(catalogue.get(value.key) ?? ['the message'])];
      const missing = needed.filter((name) => !(name in value.values));
      return [
        ...missing.map((name) => `${value.key} lacks ${name}`),
        ...Object.values(value.values).flatMap(faultsOf),
      ];
    };
    const phrases = [
      ...BELIEFS.flatMap((belief) => [beliefName(belief), beliefLesson(belief)]),
      ...bank.flatMap(({ prompt, rule, options }) => [
        prompt,
        rule,
        ...options.flatMap(({ text, explanation }) => [text, explanation]),
      ]),
    ];
    expect(uniq(phrases.flatMap(faultsOf))).toEqual([]);
  });
});

it('takes four in five wrong options from a named belief', () => {
  const share = meanBy(bank.flatMap(wrongOptionsOf), ({ beliefs }) => Number(beliefs.length > 0));
  expect(share).toBeGreaterThanOrEqual(0.8);
});

describe('a student who does not read the code', () => {
  const textsOf = ({ options }: Question) => options.map(({ text }) => t.show(text));
  const wordsOf = (text: string) => text.match(/[a-z]{3,}|\w/gi) ?? [];
  const likeness = (a: string, b: string) =>
    sumBy(wordsOf(a), (word, index) => Number(wordsOf(b)[index] === word));
  const byText = (score) => (question) =>
    textsOf(question).map((text, _, all) => score(text, all, question));
  const lineOf = ({ answer }) => answer.line ?? NaN;

  /** Each scores the options, and picks one of the best at random. Chance alone gets a quarter. */
  const strategies: Record<string, (question: Question) => number[]> = {
    ...Object.fromEntries(
      [...'ABCD'].map((letter, place) => [
        `always ${letter}`,
        ({ options }) => options.map((_, index) => Number(index === place)),
      ]),
    ),
    'by the id': ({ id, options }) =>
      options.map((_, index) => Number(parseInt(id.at(-1), 16) % 4 === index)),
    'the longest': byText((text) => text.length),
    'the shortest': byText((text) => -text.length),
    'the most like the others': byText((text, all) =>
      sumBy(all, (other: string) => (other === text ? 0 : likeness(text, other))),
    ),
    'the least like the others': byText((text, all) =>
      sumBy(all, (other: string) => (other === text ? 0 : -likeness(text, other))),
    ),
    'the most often true': byText((text) => text.split('true').length),
    'the most often false': byText((text) => text.split('false').length),
    'any output': ({ options }) => options.map(({ answer }) => Number(answer.kind === 'prints')),
    'the last line': ({ options }) => options.map((option) => lineOf(option) || 0),
    'the first line': ({ options }) => options.map((option) => -(lineOf(option) || 99)),
  };

  it.each(Object.keys(strategies))('stays near chance with %s', (name) => {
    const share = meanBy(bank, (question) => {
      const scores = strategies[name](question);
      const best = scores.filter((score) => score === Math.max(...scores));
      return scores[question.right] === best[0] ? 1 / best.length : 0;
    });
    expect(share).toBeGreaterThan(0.15);
    expect(share).toBeLessThan(0.35);
  });

  it.each(['refused', 'throws', 'compiles'])('cannot rule out the option "%s"', (kind) => {
    const offered = bank.filter(({ options }) =>
      options.some(({ answer }) => answer.kind === kind),
    );
    const share = meanBy(offered, (question) => Number(keyOf(question).kind === kind));
    expect(share).toBeGreaterThan(0.15);
    expect(share).toBeLessThan(0.35);
  });
});
