// Fourteen seeded weeks of daily questions, through the real use cases.
import { uniq } from 'es-toolkit/array';
import { beforeAll, expect, it } from 'vitest';
import { dateOf, planWeekly, practiceRepeats } from '../../../bench/term/adapting.js';
import {
  canShow,
  followUps,
  playLearners,
  weeksWithNewTemplate,
} from '../../../bench/term/learners.js';
import { School } from '../../../bench/term/school.js';
import { EXERCISES, TOPICS } from '../../../src/classroom/course-parts.js';
import { BELIEFS } from '../../../src/classroom/java/beliefs/names.js';
import { dueDay, progressFrom } from '../../../src/features/quiz/progress.js';

const BELIEVER = { beliefs: BELIEFS.filter((_, at) => at % 3 === 0), explanations: 3, slips: 0.1 };

let expert, copier, believer, guesser, twiceAWeek, repeats;
const topicsOf = ({ askings }) => uniq(askings.map(({ question }) => question.topic));

beforeAll(async () => {
  const school = new School(1);
  [expert, copier, believer, guesser, twiceAWeek] = await playLearners(school, [
    {},
    { beliefs: ['assignment-copies'] },
    BELIEVER,
    { slips: 1 },
    { weekdays: [0, 3], slips: 0.3 },
  ]);
  repeats = await practiceRepeats(school);
  await school.app.close();
}, 120_000);

it('begins with the easiest questions on objects, and meets every topic in order', () => {
  for (const learner of [expert, copier, believer, guesser, twiceAWeek]) {
    const first = learner.askings
      .slice(0, 3)
      .map(({ question }) => [question.topic, question.level]);
    expect(first).toEqual(Array(3).fill(['objects', 1]));
    expect(topicsOf(learner)).toEqual(TOPICS.slice(0, topicsOf(learner).length));
  }
  expect([topicsOf(expert), topicsOf(believer)]).toEqual([TOPICS, TOPICS]);
});

it('asks far more about a belief that stays, and gives its worked example', () => {
  const count = ({ askings }) =>
    askings.filter((each) => canShow(each, 'assignment-copies')).length;
  expect(count(copier)).toBeGreaterThan(3 * count(expert));
  expect(uniq(copier.askings.map(({ example }) => example))).toEqual([
    undefined,
    'assignment-copies',
  ]);
});

it('asks about nine in ten shown beliefs again on the next day', () => {
  const all = [copier, believer, twiceAWeek].flatMap(followUps);
  expect(all.length).toBeGreaterThan(100);
  expect(all.filter(Boolean).length / all.length).toBeGreaterThanOrEqual(0.9);
});

it('has a new template for every daily player in every week', () => {
  expect([expert, copier, believer, guesser].map(weeksWithNewTemplate)).toEqual([14, 14, 14, 14]);
});

it('repeats nothing in twenty practice questions of any topic', () => expect(repeats).toBe(0));

it('brings a mastered topic back at growing intervals, and soon after a miss', () => {
  const answers = (day, ...areRight) => ({
    day,
    questionIds: areRight.map(() => 'a-b'),
    results: areRight.map((isRight) => ({ choice: 0, isRight, topic: 'casts' })),
  });
  const days = [answers('2027-01-01', ...Array(6).fill(true))];
  const due = () => dueDay(progressFrom(days).topics.get('casts'));
  for (const isRight of [true, true, true, false]) days.push(answers(due(), isRight));
  expect([...days.map(({ day }) => day.slice(5)), due()].join(' ')).toBe(
    '01-01 01-04 01-11 01-25 02-22 2027-02-24',
  );
});

it('asks nothing before its date, and each topic in its first week', async () => {
  const school = new School(2);
  await planWeekly(school);
  const learners = await playLearners(school, [BELIEVER, { weekdays: [0, 3], slips: 0.3 }]);
  await school.app.close();
  for (const { askings } of learners) {
    expect(askings.filter(({ day, question }) => day < dateOf(question.topic))).toEqual([]);
    const firstOn = (topic) => askings.find(({ question }) => question.topic === topic);
    const weeks = TOPICS.map((topic) => Math.floor(firstOn(topic).dayNumber / 7));
    expect(weeks).toEqual([...TOPICS.keys()]);
    expect(EXERCISES.filter(firstOn)).toEqual(EXERCISES);
  }
}, 120_000);
