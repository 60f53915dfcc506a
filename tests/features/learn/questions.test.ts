import { createHash } from 'node:crypto';
import { sum } from 'es-toolkit/math';
import { distance } from 'fastest-levenshtein';
import { describe, expect, it } from 'vitest';
import { substanceOf } from '../../../scripts/questions/substance.js';
import {
  EXERCISES,
  MISTAKES,
  mistakeTitle,
  mistakeWhy,
} from '../../../src/features/learn/mistakes.js';
import { KINDS, questionWithId } from '../../../src/features/learn/questions/index.js';
import { answerLines, questionLines } from '../../../src/features/learn/questions/view.js';
import { traceLines } from '../../../src/features/learn/trace/view.js';
import { groupBy } from '../../../src/platform/lists.js';
import { Words } from '../../../src/platform/text/words.js';

/** A hash of each kind's ids, lines and answers. */
const PINNED = {
  'pets-bonus': '48dbc1f4fb79',
  'pets-calls': 'aadc684d2160',
  'pets-cast': 'e3840423ab11',
  'pets-defeat': '490bc28b27aa',
  'pets-element': '57ac6538d8f3',
  'pets-elemental': '47eaa92772ff',
  'pets-gains': '8c4570abc61c',
  'pets-levels': '1e8c7c600e6f',
  'pets-references': '757096e683e7',
  'tiles-assignments': 'f6a8af6dc945',
  'tiles-cast': 'b64e0e675164',
  'tiles-family': '390cec7f6182',
  'tiles-instanceof': '14c063aceb19',
  'tiles-loop': '5a1552b71b34',
  'tiles-new': 'c1fe08cedb5b',
  'tiles-pictures': '4cb52befafcf',
  'tiles-suits': 'ae7b7e32a336',
  'tiles-tostring': '000f7a0e0ff6',
  'war-age': '102c7bf19883',
  'war-assignments': '8d0a51a3d6d6',
  'war-calls': 'dfa8aae78096',
  'war-cast': '29c21b14c7b7',
  'war-die': '0689142763e5',
  'war-guard': '15fe109826f2',
  'war-instanceof': '911fbce9eae0',
  'war-itself': 'f45eeb5c062b',
  'war-loop': 'd8c5f1d97c3b',
  'war-reassign': '4d6d905075b1',
  'war-references': 'a6295bb7863c',
  'war-replies': '8f8c3be52eee',
  'war-says': 'feaa048fbac5',
  'war-tostring': 'b0a04506a84e',
  'war-upcast': 'c221f4dcdaf8',
  'war-victims': 'a34fb246d978',
  'war-wand': '95a9a6cbfeb8',
};

const t = new Words().in('en-US');
const all = KINDS.flatMap(({ ids }) => ids.map(questionWithId));
const byKind = groupBy(all, ({ kind }) => kind);
const textsOf = ({ answers }) => answers.map(({ text }) => t.show(text));

describe('the questions', () => {
  it('are at least 1,000 that differ in substance, of at least 20 kinds', () => {
    expect(all.length).toBeGreaterThanOrEqual(1000);
    expect(new Set(all.map(substanceOf)).size).toBe(all.length);
    expect(KINDS.filter(({ ids }) => ids.length >= 10).length).toBeGreaterThanOrEqual(20);
    for (const exercise of EXERCISES) {
      expect(all.filter((each) => each.exercise === exercise).length).toBeGreaterThan(300);
    }
  });

  it('do not count as different for a name, a color or an age that decides nothing', () => {
    const of = (made) =>
      substanceOf({ exercise: 'war', java: [`Dragon a = new Dragon(${made});`, 'a.kill(b);'] });
    expect(of('"Ash", "Dragon", "red", 41')).toBe(of('"Bo", "Dragon", "blue", 120'));
    expect(of('"Ash", "Dragon", "red", 41')).not.toBe(of('"Ash", "Dragon", "red", 40'));
  });

  it('each have four different answers, and no mistake behind the right one', () => {
    for (const question of all) {
      expect(new Set(textsOf(question)).size, question.id).toBe(4);
      expect(question.answers[question.right].mistakes, question.id).toEqual([]);
    }
  });

  it('fit a phone', () => {
    expect(all.flatMap(({ java }) => java).filter((line) => line.length > 34)).toEqual([]);
    expect(Math.max(...all.map(({ java }) => java.length))).toBeLessThanOrEqual(22);
  });

  it('can each be shown, explained and traced', () => {
    for (const question of all) {
      const shown = [...questionLines(t, question), ...answerLines(t, question)].join('\n');
      expect(shown, question.id).toMatch(
        /^```java\n[^`]+\n```\n.+\n\*\*A.+\n\*\*B.+\n\*\*C.+\n\*\*D.+$/,
      );
      expect(t.show(question.explanation), question.id).toMatch(/^.{20,450}\.$/);
      expect(traceLines(t, question.trace).join('\n').length, question.id).toBeLessThan(1024);
    }
  });

  it('have every known mistake behind several wrong answers, in an exercise that has it', () => {
    for (const { id, exercises } of MISTAKES) {
      const showing = all.filter(({ answers }) =>
        answers.some(({ mistakes }) => mistakes.includes(id)),
      );
      expect(showing.length, id).toBeGreaterThanOrEqual(4);
      expect(exercises, id).toEqual(
        expect.arrayContaining(showing.map(({ exercise }) => exercise)),
      );
      expect(t.plain.show(mistakeTitle(id))).not.toContain('`');
      expect(t.show(mistakeWhy(id))).toMatch(/\.$/);
    }
  });

  it.each(['', 'war', 'war-says', 'war-says-0', 'war-says-1e1', 'constructor-1', '-1'])(
    'have none with the id "%s"',
    (id) => expect(questionWithId(id)).toBeUndefined(),
  );

  // Members' answers name a question and an index. A new kind adds a line here, and none may change.
  it('stay the same for ever', () => {
    const hashOf = (questions) =>
      createHash('sha256')
        .update(
          JSON.stringify(
            questions.map(({ id, java, answers, right }) => [
              id,
              java,
              answers.map(({ result }) => result),
              right,
            ]),
          ),
        )
        .digest('hex')
        .slice(0, 12);
    expect(Object.fromEntries([...byKind].map(([kind, each]) => [kind, hashOf(each)]))).toEqual(
      PINNED,
    );
  });
});

describe('somebody who knows no Java', () => {
  const oddness = (text, texts) => sum(texts.map((other) => distance(text, other)));
  const timesRight = new Map();
  for (const question of all) {
    const key = question.kind + textsOf(question)[question.right];
    timesRight.set(key, (timesRight.get(key) ?? 0) + 1);
  }
  const numberIn = (text) => Number(/\d+/.exec(text)?.[0] ?? 0);

  /** Each scores an answer. The guesser picks at random among those that score highest. */
  const STRATEGIES = {
    'the longest': ({ text }) => text.length,
    'the shortest': ({ text }) => -text.length,
    'the odd one out': ({ text, texts }) => oddness(text, texts),
    'the most like the others': ({ text, texts }) => -oddness(text, texts),
    'the most like the code': ({ text, question }) =>
      (text.match(/\w+/g) ?? []).filter((word) => question.java.join().includes(word)).length,
    'the largest number': ({ text }) => numberIn(text),
    'the smallest number': ({ text }) => -numberIn(text),
    '"does not compile"': ({ text }) => Number(text.includes('not compile')),
    'anything but "does not compile"': ({ text }) => -Number(text.includes('not compile')),
    'the exception': ({ text }) => Number(text.includes('throws')),
    'no failure': ({ text }) => -Number(/not compile|throws|;`/.test(text)),
    "the kind's commonest answer": ({ text, question }) =>
      timesRight.get(question.kind + text) ?? 0,
    'the first': ({ index }) => -index,
    'the last': ({ index }) => index,
    'by the id': ({ index, question }) => Number(numberIn(question.id) % 4 === index),
  };

  function successOf(score, questions) {
    const chances = questions.map((question) => {
      const texts = textsOf(question);
      const scores = texts.map((text, index) => score({ text, texts, index, question }));
      const best = scores.filter((each) => each === Math.max(...scores));
      return scores[question.right] === best[0] ? 1 / best.length : 0;
    });
    return sum(chances) / questions.length;
  }

  it.each(Object.entries(STRATEGIES))('does little better than chance with %s', (name, score) => {
    // The commonest answer is counted with hindsight, over the very questions that it then answers.
    expect(successOf(score, all)).toBeLessThan(name.includes('commonest') ? 0.36 : 0.29);
  });
});
