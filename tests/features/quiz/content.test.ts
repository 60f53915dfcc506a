import { describe, expect, it } from 'vitest';
import { TOPICS } from '../../../src/classroom/course-parts.js';
import { templates } from '../../../src/features/quiz/questions/bank.js';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal, RED } from '../../support/people.js';
import { answerDaily, askDaily, questionOn, rightOn, wrongOn } from '../../support/quiz.js';

const FILE = `// topic: overriding
class Imp { String cry() { return "eek"; } }
class Ogre extends Imp { String cry() { return "bellow"; } }
Imp a = new Ogre();
System.out.println(a.cry());`;

const letterFor = ({ text }, answer) => RegExp(`^(.) · ${answer}$`, 'm').exec(text)[1];

/** A class in which the teacher's question is the only one that is open. */
async function withOnlyOwn() {
  const school = await openClass();
  const { teacher, app } = school;
  const preview = await teacher.run('/class content', FILE);
  const caller = {
    guildId: teacher.seat.guild.id,
    userId: teacher.id,
    userName: 'Teacher',
    now: 0,
  };
  for (const topic of TOPICS.filter((each) => each !== 'overriding'))
    app().classroom.course.set(caller.guildId, topic, null);
  for (const { variants } of templates({ topic: 'overriding' }))
    app().quiz.reviews.hide(caller, variants[0].id);
  return { ...school, preview };
}

describe('a teacher’s question', () => {
  it('is previewed with its key and wrong options, and comes once in the daily questions', async () => {
    const { teacher, ada, wait } = await openClass();
    const preview = await teacher.run(
      '/class content',
      FILE.replace('overriding', 'Überschreiben'),
    );
    expect(preview.text).toMatch(/✅ . · bellow/);
    const why = await teacher.press(preview, 'Why?');
    expect(why.text).toMatch(/❌ . · eek\n.*Ogre/);
    expect((await teacher.press(why, 'Back to the question')).buttons).toEqual(preview.buttons);
    const seen = [];
    for (let turn = 1; turn <= 6; turn++) {
      seen.push(await askDaily(ada));
      await ada.press(seen.at(-1), 'A');
      if (turn === 3) wait(DAY);
    }
    const isOwn = seen.map((each) => each.text.includes('bellow'));
    expect([isOwn.slice(0, 3).filter(Boolean), isOwn.slice(3).includes(true)]).toEqual([
      [true],
      false,
    ]);
    expect((await teacher.run('/class quiz topic:overriding')).text).toContain('bellow');
  });

  it('makes a day of one question, which counts for credit', async () => {
    const { ada, app } = await withOnlyOwn();
    const asked = await ada.run('/quiz');
    expect(asked.title).toBe('Question 1 of 1 · Overriding');
    expect((await ada.press(asked, letterFor(asked, 'bellow'))).text).toContain('1 of 1 right');
    const member = { guildId: ada.seat.guild.id, userId: ada.id };
    expect(app().classroom.agenda.daysAnswered(member, 1)).toEqual(['2027-01-11']);
  });

  it('goes on in a day and a room that hold it, after an edit and a removal', async () => {
    const { teacher, ada, ben, cy, preview } = await withOnlyOwn();
    const [asked, room] = [await ada.run('/quiz'), await teacher.run('/class quiz')];
    await ben.run('/quiz');
    const code = FILE.replace('bellow', 'grunt');
    const edited = await teacher.submit(await teacher.press(preview, 'Edit'), { code });
    expect((await ben.run('/quiz')).text).toContain('grunt');
    await teacher.press(await teacher.press(edited, 'Remove'), 'Remove');
    expect((await ada.press(asked, letterFor(asked, 'bellow'))).text).toContain('today: 10 points');
    expect((await teacher.press(room, 'Reveal (staff)')).text).toMatch(/answer is .: bellow/);
    for (const person of [ben, cy])
      expect((await person.run('/quiz')).text).toContain('No question is open');
  });
});

describe('a report', () => {
  it('reaches staff without a name, and hiding pays those whom the question cost points', async () => {
    const { teacher, ada, ben, cy, wait, dump } = await withOnlyOwn();
    await teacher.run('/class team role:Red');
    const answer = async (person, text) => {
      const asked = await person.run('/quiz');
      return person.press(asked, letterFor(asked, text));
    };
    const missed = await answer(ada.with({ roleIds: [RED.id] }), 'eek');
    await answer(ben, 'bellow');
    const form = await ada.press(missed, 'Report');
    expect((await ada.submit(form, { reason: '@everyone **odd**' })).text).toContain('Thank you');
    wait(DAY);
    const waiting = await cy.run('/quiz');

    expect((await teacher.run('/today')).text).toContain('One question has been reported');
    const list = await teacher.press(await teacher.run('/class insight'), '🚩 Reported (1)');
    const review = await teacher.use(list, list.selects[0], [list.selects[0].options[0].value]);
    expect(review.text).toMatch(/reported it.\n“@.?everyone \*\*odd\*\*”[^]*one wrong answer/);
    expect(review.text).not.toContain('Ada');
    const hidden = await teacher.press(review, 'Hide');
    expect((await cy.press(waiting, 'A')).text).toContain('That question is retired');
    const paid = () => dump().points.map((each) => [each.member_id, each.amount, each.day]);
    expect(paid()).toEqual([ada, ben].map(({ id }) => [id, 10, '2027-01-11']));
    expect((await ben.run('/leaderboard by:teams')).text).toMatch(/Red.*10/);

    await teacher.press(await teacher.press(hidden, 'Show again'), 'Hide');
    await ada.run('/today');
    expect(paid()).toHaveLength(2);
  });

  it('can be read in full beside the longest question', async () => {
    const { teacher, ada, ben, cy, dee, preview } = await withOnlyOwn();
    const notes = `// ${'note '.repeat(12)}\n`.repeat(28);
    const java = FILE.replace('Imp a', `${notes}Imp a`).replace('a.cry()', 'a.cry().repeat(19)');
    const code = `// rule: ${'rule '.repeat(59)}\n${java}`;
    const saved = await teacher.submit(await teacher.press(preview, 'Edit'), { code });
    expect(saved.text).toContain('bellow'.repeat(19));
    const reason = '[*]'.repeat(66);
    for (const person of [ada, ben, cy, dee]) {
      const answered = await person.press(await person.run('/quiz'), 'A');
      await person.submit(await person.press(answered, 'Report'), { reason });
    }
    const list = await teacher.run('/class content');
    const review = await teacher.use(list, list.selects[0], [list.selects[0].options[0].value]);
    expect(review.text.split(reason)).toHaveLength(5);
  });

  it('is refused if it is too long, and can be dismissed', async () => {
    const { teacher, ada, dump } = await openClass();
    const answered = await answerDaily(ada, true);
    const send = async (reason) => ada.submit(await ada.press(answered, 'Report'), { reason });
    expectRefusal(await send('x'.repeat(201)), /at most 200/);
    await send('');
    const list = await teacher.run('/class content');
    const review = await teacher.use(list, list.selects[0], [list.selects[0].options[0].value]);
    expect(review.buttons).not.toContain('Edit');
    expect((await teacher.press(review, 'Keep')).text).toContain('the question stays');
    expect(dump().question_reports).toEqual([]);
  });
});

it('lets staff hide any question of the bank, and pays nothing into a season that has ended', async () => {
  const { teacher, ada, dump } = await openClass();
  const asked = await ada.run('/quiz');
  await ada.press(asked, wrongOn(asked).letter);
  await teacher.press(await teacher.run('/class season'), 'End the season');
  const browsing = await teacher.press(await teacher.run('/class content'), 'The bot’s questions');
  const topic = await teacher.choose(browsing, 'Objects');
  const { template } = questionOn(asked);
  const { value } = topic.selects[1].options.find((each) => each.value.startsWith(template));
  await teacher.press(await teacher.use(topic, topic.selects[1], [value]), 'Hide');
  const next = await ada.run('/quiz');
  await ada.press(next, rightOn(next));
  expect(dump().hidden_questions).toMatchObject([{ template }]);
  expect(dump().points.map(({ season }) => season)).toEqual([2]);
});
