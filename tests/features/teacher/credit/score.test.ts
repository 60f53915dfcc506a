import { describe, expect, it } from 'vitest';
import { creditFor } from '../../../../src/features/teacher/credit/score.js';
import { DAY, HOUR, openClass } from '../../../support/class.js';
import { expectRefusal } from '../../../support/people.js';
import { answerDaily } from '../../../support/quiz.js';
import { CANVAS, openTerm, openZoned, TWO_WEEKS } from './support.js';

const scoreOf = async (person) =>
  Number(/Score: (\S+) of/.exec((await person.run('/credit')).text)[1]);

it.each([
  [['2027-01-10', '2027-01-11'], 2, 10, 100, { weeks: 0, score: 0 }],
  [TWO_WEEKS, 2, 10, 100, { weeks: 2, score: 20 }],
  [TWO_WEEKS, 3, 10, 100, { weeks: 0, score: 0 }],
  [TWO_WEEKS, 1, 3, 100, { weeks: 2, score: 67 }],
  [TWO_WEEKS, 2, 1, 100, { weeks: 2, score: 100 }],
  [TWO_WEEKS, 2, 3, 5, { weeks: 2, score: 3.33 }],
])('scores %j with %i days, %i weeks and %i points', (days, ...rest) => {
  const [creditDays, creditWeeks, creditPoints, credit] = rest;
  expect(creditFor(days, { creditDays, creditWeeks, creditPoints })).toEqual(credit);
});

describe('/credit', () => {
  it('is private, works in a pause, and follows the settings', async () => {
    const { teacher, ada, wait } = await openTerm();
    await teacher.run('/class pause minutes:60');
    const card = await ada.run('/credit');
    expect(card.isPrivate).toBe(true);
    expect(card.text).toMatch(/Score: 20 of 100[^]*on 2 more days[^]*Your student id is alove/);
    wait(6 * DAY);
    expect((await ada.run('/credit')).text).toContain('too few days left');
    await teacher.run('/class settings credit-weeks:2');
    expect((await ada.run('/credit')).text).toMatch(/100 of 100[^]*You have full credit/);
  });

  it('counts a day once all three questions are answered, rightly or not', async () => {
    const { ada, wait } = await openClass();
    await answerDaily(ada, false, false, false);
    wait(DAY);
    await answerDaily(ada, true, true);
    expect((await ada.run('/credit')).text).toMatch(/Score: 0 of[^]*Days this week: 1 of 2/);
    await answerDaily(ada, false);
    expect((await ada.run('/credit')).text).toMatch(/Score: 10 of[^]*This week counts/);
  });
});

describe('the time zone', () => {
  it('must be chosen before a class list or a daily post, even if it is UTC', async () => {
    const { teacher, dump } = await openClass();
    expectRefusal(await teacher.run('/class enrol', CANVAS), 'First choose the class’s time zone');
    expectRefusal(await teacher.run('/class schedule time:9am'), 'First choose');
    expect([dump().class_lists, dump().guilds]).toEqual([[], []]);
    expect((await teacher.run('/class settings')).text).toContain('Nobody has chosen it');
    expect((await teacher.run('/class settings time-zone:UTC')).text).toContain('UTC ✅ changed');
    expect((await teacher.run('/class schedule time:9am')).text).not.toContain('First choose');
  });

  it('keeps Sunday evening in its week, and gives the deadline as a moment', async () => {
    const { teacher, ada, wait } = await openClass({ startsAt: '2027-01-16T22:00:00Z' });
    await teacher.run('/class settings time-zone:America/Los_Angeles');
    await answerDaily(ada, true, true, true);
    const monday = Date.parse('2027-01-18T08:00:00Z') / 1000;
    expect((await ada.run('/credit')).text).toContain(`1 more day before <t:${monday}:f>`);
    wait(DAY + 7 * HOUR);
    await answerDaily(ada, true, true, true);
    expect(await scoreOf(ada)).toBe(10);
  });
});

describe('a change of the rule', () => {
  it.each(['credit-weeks:20', 'credit-days:3'])('asks first if %s lowers a score', async (rule) => {
    const { teacher, ada } = await openTerm();
    const question = await teacher.run(`/class settings ${rule} energy:3`);
    expect(question.text).toMatch(/lower the scores of 2 members[^]*from 20 to (10|0)\./);
    await teacher.press(question, 'Cancel');
    expect(await scoreOf(ada)).toBe(20);
    const again = await teacher.run(`/class settings ${rule} energy:3`);
    expect((await teacher.press(again, 'Change the rule')).text).toContain('energy: 3 ✅');
    expect(await scoreOf(ada)).toBeLessThan(20);
  });

  it('does not ask where no share falls, and refuses a bad order at once', async () => {
    const { teacher, ada } = await openTerm();
    expectRefusal(await teacher.run('/class settings credit-weeks:20 time-zone:x'), 'time zone');
    await teacher.run('/class settings credit-weeks:1');
    await teacher.run('/class settings credit-weeks:2 credit-points:5');
    expect((await ada.run('/credit')).text).toContain('Score: 5 of 5');
  });
});

describe('/class excuse', () => {
  it('counts a member’s weeks once each, as they begin, and can be undone', async () => {
    const { teacher, ada, dee, wait } = await openTerm();
    const line = '/class excuse from:6 January to:2027-01-19 member:Ada';
    const excused = await teacher.run(line);
    expect(excused.text).toContain('3 weeks from January 4, 2027 to January 24, 2027');
    expect([await scoreOf(ada), await scoreOf(dee)]).toEqual([30, 20]);
    expect((await ada.run('/credit')).text).toContain('because staff excused it');
    wait(7 * DAY);
    expect(await scoreOf(ada)).toBe(40);
    expect(`${(await teacher.run('/class report format:moodle')).file}`).toContain('alove,40');

    const again = await teacher.run(line);
    expect(again.text).toContain('That was so already');
    await teacher.press(again, 'Undo');
    expect(await scoreOf(ada)).toBe(20);
    expectRefusal(await teacher.press(excused, 'Undo'), 'undone already');
  });

  it('counts a week for the class, also for whoever joins later, and tells it', async () => {
    const { teacher, cy } = await openTerm();
    const excused = await teacher.run('/class excuse from:12.1.');
    expect((await excused.announcement()).text).toContain('counts for everyone’s credit');
    expect(await scoreOf(cy)).toBe(10);
  });

  it('takes back just the weeks that it names, where excuses overlap', async () => {
    const { teacher, cy } = await openTerm();
    const first = await teacher.run('/class excuse from:2027-01-11');
    await teacher.run('/class excuse from:2026-12-28 to:2027-01-18');
    await teacher.press(first, 'Undo');
    expect(await scoreOf(cy)).toBe(20);
    await teacher.press(await teacher.run('/class excuse from:2027-01-04'), 'Undo');
    expect(await scoreOf(cy)).toBe(10);
    expect((await teacher.run('/class season')).text).toContain('cancels 1 excused week');
  });

  it('refuses dates that will not do, and an ended season’s weeks', async () => {
    const { teacher, dump } = await openTerm();
    const excuse = (dates) => teacher.run(`/class excuse ${dates}`);
    expectRefusal(await excuse('from:2/3/2027'), 'February 3, 2027 or March 2, 2027');
    expectRefusal(await excuse('from:2027-01-20 to:2027-01-12'), 'is before January 20');
    expectRefusal(await excuse('from:2027-01-11 to:2027-11-01'), 'at most 26');
    expectRefusal(await excuse('from:2026-01-12'), 'more than 26 weeks ago');
    await teacher.press(await teacher.run('/class season erase:true'), 'End and erase');
    expectRefusal(await excuse('from:2027-01-10'), 'This season began in the week of January 11');
    expect(dump().excuses).toEqual([]);
  });
});

describe('a pause', () => {
  it('of a week asks whether the week counts, and promises nothing', async () => {
    const { teacher, ada, wait } = await openTerm();
    const paused = await teacher.run('/class pause minutes:10080');
    expect(paused.text).toContain('Should the week from January 11, 2027 to January 17, 2027');
    const told = [await paused.announcement(), await ada.run('/quiz')];
    expect(told.map(({ text }) => text).join()).not.toContain('lose nothing');
    expect((await ada.run('/credit')).text).toContain('too few days left');
    await teacher.press(paused, 'Yes, count it');
    expect((await teacher.run('/class pause minutes:10080')).buttons).toEqual(['End the pause']);
    wait(8 * DAY);
    expect(await scoreOf(ada)).toBe(30);
  });

  it('of a week from Friday asks about one week, the one that it takes most from', async () => {
    const { teacher } = await openZoned({ startsAt: '2027-01-15T12:00:00Z' });
    const { text } = await teacher.run('/class pause minutes:10080');
    expect(text).toContain('the week from January 18, 2027 to January 24, 2027');
    await teacher.run('/class settings credit-days:6');
    expect((await teacher.run('/class pause minutes:10080')).text).toContain('the 2 weeks');
  });

  it('for a lecture asks nothing, and No counts nothing', async () => {
    const { teacher, ada } = await openZoned();
    expect((await teacher.run('/class pause minutes:90')).buttons).toEqual(['End the pause']);
    await teacher.press(await teacher.run('/class pause minutes:4000'), 'No');
    expect(await scoreOf(ada)).toBe(0);
  });
});
