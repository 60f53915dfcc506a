import { describe, expect, it } from 'vitest';
import { mistakeWhy } from '../../../src/features/learn/mistakes.js';
import { dailyPool, openPool } from '../../../src/features/learn/quiz/pools.js';
import { inEnglish } from '../../../src/platform/text/words.js';
import { DAY, HOUR, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { answerDaily, questionOn, rightOn, wrongOn } from '../../support/quiz.js';

const pointsIn = ({ points }) => points.map(({ amount, day, season }) => [amount, day, season]);
const shelfOf = (pool, seen) => pool.find(({ ids }) => ids.includes(questionOn(seen).id));

describe('the daily questions', () => {
  it('asks three in private, pays for the right ones, and goes on to practice', async () => {
    const { ada, app, dump } = await openClass();
    const first = await ada.press(await ada.run('/help'), 'Quiz');
    expect([first.isPrivate, first.buttons]).toEqual([true, ['A', 'B', 'C', 'D']]);
    expect(first.title).toMatch(/^Question 1 of 3/);
    const praised = await ada.press(first, rightOn(first));
    expect(praised.text).toMatch(/is right[^]*This earns 10 points/);

    const second = await ada.press(praised, 'Next question');
    const [wrong, right] = [wrongOn(second), rightOn(second)];
    const corrected = await ada.press(second, wrong.letter);
    expect(corrected.text).toContain(`You chose ${wrong.letter}. The answer is ${right}`);

    const last = await answerDaily(ada, true);
    expect(last.text).toContain('Today you got 2 of 3 right, for 20 points');
    expect((await ada.press(last, 'Practise more')).text).toContain('Practice earns no points');
    expect((await ada.run('/profile')).text).toMatch(/2 daily questions right[^]*20 this week/);
    expect((await ada.run('/leaderboard game:quiz')).text).toMatch(/Ada.*20/);
    const member = { guildId: ada.seat.guild.id, userId: ada.id };
    expect(app().learn.daily.scoreOn(member, '2027-01-11')).toEqual({ answered: 3, correct: 2 });
    expect(dump().quiz_days).toMatchObject([{ answered: 3, correct: 2 }]);
    expect(dump().plays).toMatchObject([{ game: 'quiz', day: '2027-01-11' }]);
  });

  it('explains the mistakes behind a wrong answer', async () => {
    const { ada, wait } = await openClass();
    let asked = await ada.run('/quiz');
    while (wrongOn(asked).mistakes.length === 0) {
      wait(DAY);
      asked = await ada.run('/quiz');
    }
    const { letter, mistakes } = wrongOn(asked);
    const whys = mistakes.map((mistake) => inEnglish().show(mistakeWhy(mistake)));
    const { raw } = await ada.press(asked, letter);
    expect(raw).toContain(`**Why not ${letter}?** ${whys.join(' ')}\n`);
  });

  it('keeps them all day, and gives a classmate and the next day others', async () => {
    const { ada, ben, wait, restart } = await openClass();
    const { raw } = await ada.run('/quiz');
    wait(10 * HOUR);
    await restart();
    expect((await ada.run('/quiz')).raw).toBe(raw);
    expect((await ben.run('/quiz')).raw).not.toBe(raw);
    wait(5 * HOUR);
    expect((await ada.run('/quiz')).raw).not.toBe(raw);
  });

  it('has buttons that differ only in their letter', async () => {
    const { ada } = await openClass();
    for (const line of ['/quiz', '/quiz topic:war']) {
      const { parts } = await ada.run(line);
      const masked = parts.map(({ custom_id, label, style }) => [
        custom_id.replace(`:${label}`, ''),
        style,
      ]);
      expect(masked).toEqual(parts.map(() => masked[0]));
    }
  });

  it('counts only the first answer, whichever copy of the question it is on', async () => {
    const { ada, dump } = await openClass();
    const [asked, copy] = [await ada.run('/quiz'), await ada.run('/quiz')];
    await ada.press(asked, wrongOn(asked).letter);
    const again = await ada.press(copy, rightOn(copy));
    expect(again.text).toMatch(/You chose[^]*Only your first answer counts/);
    expect(dump().points).toEqual([]);

    const next = await ada.run('/quiz');
    await Promise.all([ada.press(next, rightOn(next)), ada.press(next, rightOn(next))]);
    expect(pointsIn(dump())).toEqual([[10, '2027-01-11', 1]]);
    expect(dump().quiz_days).toMatchObject([{ answered: 2, correct: 1 }]);
    expect(dump().answer_counts.map(({ answered }) => answered)).toEqual([1, 1]);
  });

  it('pays outside the daily cap, and leaves the cap for the other games', async () => {
    const { teacher, ada, app, clock } = await openClass();
    await teacher.run('/class settings points-cap:15');
    await answerDaily(ada, true, true, true);
    expect((await ada.run('/profile')).text).toContain('30 this week');
    const member = { guildId: ada.seat.guild.id, userId: ada.id, now: clock.now };
    const paid = app().classroom.ledger.pay(member, { key: 'x', source: 'pets', amount: 20 });
    expect(paid).toEqual({ points: 15, shortfall: 'daily-cap' });
  });

  it('explains an answer after midnight, and leads to the new day', async () => {
    const { ada, wait, dump } = await openClass({ startsAt: '2027-01-11T23:58:00Z' });
    const asked = await ada.run('/quiz');
    wait(3 * MINUTE);
    const late = await ada.press(asked, rightOn(asked));
    expect(late.text).toMatch(/is right[^]*does not count/);
    expect([dump().points, dump().plays, dump().answer_counts]).toEqual([[], [], []]);
    const fresh = await ada.press(late, 'Today’s questions');
    expect(fresh.title).toMatch(/^Question 1 of 3/);
    expect(questionOn(fresh).id).not.toBe(questionOn(asked).id);
  });

  it.each([
    ['/class pause minutes:30', /paused/],
    ['/class mute member:Ada minutes:30', /muted/],
  ])('waits through %s', async (line, reason) => {
    const { teacher, ada, wait } = await openClass();
    const asked = await ada.run('/quiz');
    await teacher.run(line);
    expectRefusal(await ada.press(asked, rightOn(asked)), reason);
    expectRefusal(await ada.run('/quiz topic:pets'), reason);
    wait(HOUR);
    expect((await ada.press(asked, rightOn(asked))).text).toContain('This earns 10 points');
  });

  it('goes on with the same three in a new season', async () => {
    const { teacher, ada, dump } = await openClass();
    await answerDaily(ada, true, true);
    const third = await ada.run('/quiz');
    const ending = await teacher.run('/class season');
    await teacher.press(ending, ending.buttons[0]);
    expect((await ada.press(third, rightOn(third))).text).toContain('3 of 3 right');
    expect(pointsIn(dump()).map(([, , season]) => season)).toEqual([1, 1, 2]);
    expect((await ada.run('/quiz')).text).toContain('Practice earns no points');
  });

  it('gives no second try after an erasure', async () => {
    const { ada, wait } = await openClass();
    await answerDaily(ada, false);
    const open = await ada.run('/quiz');
    const question = await ada.run('/privacy delete');
    await ada.press(question, question.buttons[0]);
    expectRefusal(await ada.press(open, 'A'), /no longer open/);
    expect((await ada.run('/quiz')).text).toContain('already had today’s questions');
    wait(DAY);
    expect((await ada.run('/quiz')).title).toMatch(/^Question 1 of 3/);
  });

  it('brings back the next day the kind that was answered wrongly', async () => {
    const { ada, wait, dump } = await openClass();
    const missed = shelfOf(dailyPool(), await ada.run('/quiz'));
    await answerDaily(ada, false, true, true);
    wait(DAY);
    await ada.run('/quiz');
    const ids = JSON.parse(dump().quiz_days[1].question_ids_json);
    expect(ids.filter((id) => missed.ids.includes(id))).toHaveLength(1);
  });
});

describe('practice', () => {
  it.each(['war', 'pets', 'tiles'])('stays with %s, and stores nothing', async (topic) => {
    const { ada, dump } = await openClass();
    let asked = await ada.run(`/quiz topic:${topic}`);
    const before = dump();
    for (let round = 0; round < 4; round++) {
      expect(shelfOf(openPool(), asked).exercise).toBe(topic);
      const answered = await ada.press(asked, rightOn(asked));
      expect(answered.text).toContain('is right');
      asked = await ada.press(answered, 'Next question');
    }
    expect(dump()).toEqual(before);
  });

  it('offers a similar question after a wrong answer, and today’s while they wait', async () => {
    const { ada } = await openClass();
    const asked = await ada.run('/quiz topic:war');
    const answered = await ada.press(asked, wrongOn(asked).letter);
    expect(answered.buttons).toEqual(['Next question', 'Try a similar one', 'Today’s questions']);
    const similar = await ada.press(answered, 'Try a similar one');
    expect(shelfOf(openPool(), similar)).toBe(shelfOf(openPool(), asked));
    expect(questionOn(similar).id).not.toBe(questionOn(asked).id);

    await answerDaily(ada, true, true, true);
    expect((await ada.press(similar, rightOn(similar))).buttons).toEqual([
      'Next question',
      'My day',
    ]);
  });
});
