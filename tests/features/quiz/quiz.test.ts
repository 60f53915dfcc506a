import { describe, expect, it } from 'vitest';
import { beliefLesson, beliefName, BELIEFS } from '../../../src/classroom/java/beliefs/names.js';
import { TOPICS } from '../../../src/classroom/course-parts.js';
import { inEnglish } from '../../../src/platform/text/words.js';
import { DAY, HOUR, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import {
  answerDaily,
  answersOn,
  askDaily,
  questionOn,
  rightOn,
  wrongOn,
} from '../../support/quiz.js';

const stepsOn = ({ buttons }) => buttons.filter((label) => label !== 'Calls');
const pointsIn = ({ points }) => points.map(({ amount, day, season }) => [amount, day, season]);

describe('the daily questions', () => {
  it('asks three in private, pays for the right ones, and goes on to practice', async () => {
    const { ada, app, dump } = await openClass();
    const first = await ada.press(await ada.run('/today'), 'Quiz');
    expect([first.isPrivate, first.title]).toEqual([true, 'Question 1 of 3 · Objects']);
    const praised = await ada.press(first, rightOn(first));
    expect(praised.text).toMatch(/is right[^]*This earns 10 points/);

    const second = await ada.press(praised, 'Next question');
    const [wrong, right] = [wrongOn(second), rightOn(second)];
    const corrected = await ada.press(second, wrong.letter);
    expect(corrected.text).toMatch(
      RegExp(`You chose ${wrong.letter}:.*\\n.*The answer is ${right}:`),
    );

    const last = await answerDaily(ada, true);
    expect(last.text).toContain('2 of 3 right today: 20 points');
    expect((await ada.press(last, 'Practise more')).text).toContain('Practice earns no points');
    expect((await ada.run('/profile')).text).toMatch(/2 daily questions right[^]*20 this week/);
    expect((await ada.run('/leaderboard game:quiz')).text).toMatch(/Ada.*20/);
    const member = { guildId: ada.seat.guild.id, userId: ada.id };
    expect(app().quiz.daily.scoreOn(member, '2027-01-11')).toEqual({
      answered: 3,
      correct: 2,
      total: 3,
    });
    expect(dump().quiz_days).toMatchObject([{ answered: 3, correct: 2 }]);
    expect(dump().plays).toMatchObject([{ game: 'quiz', day: '2027-01-11' }]);
  });

  it('shows both answers, the calls, and the sentence on the chosen one', async () => {
    const { ada } = await openClass();
    let asked = await ada.run('/quiz topic:overriding');
    while (questionOn(asked).calls.length === 0) asked = await ada.run('/quiz topic:overriding');
    const [wrong, key] = [wrongOn(asked), answersOn(asked).find(({ isRight }) => isRight)];
    const answered = await ada.press(asked, wrong.letter);
    const { show } = inEnglish();
    expect(answered.raw).toContain(`You chose ${wrong.letter}:** ${show(wrong.text)}`);
    expect(answered.raw).toContain(`The answer is ${key.letter}:** ${show(key.text)}`);
    expect(answered.raw).toContain(show(wrong.explanation));
    const calls = await ada.press(answered, 'Calls');
    expect(calls.list('Methods that ran')[0]).toContain('▸');
    for (const { raw } of [answered, calls]) expect(raw).toContain(questionOn(asked).code);
    expect((await ada.press(calls, 'Why?')).raw).toBe(answered.raw);
  });

  it('turns an answer to its calls and back, which is no second try', async () => {
    const { teacher, ada, dump } = await openClass();
    await teacher.run('/class course part:objects opens:never');
    await teacher.run('/class course part:constructors opens:now');
    const answered = await answerDaily(ada, true);
    const before = dump();
    expect((await ada.press(await ada.press(answered, 'Calls'), 'Why?')).raw).toBe(answered.raw);
    expect(dump()).toEqual(before);
  });

  it('tells the rule with a member’s first question only', async () => {
    const { ada, wait } = await openClass();
    expect((await ada.run('/quiz')).text).toContain('You have one try');
    await answerDaily(ada, true);
    wait(DAY);
    expect((await ada.run('/quiz')).text).not.toContain('You have one try');
  });

  it('names topics and beliefs in the reader’s language in an export', async () => {
    const { ada } = await openClass();
    await answerDaily(ada, false);
    const { files } = await ada.with({ locale: 'de' }).run('/privacy export');
    expect(files['my-data.txt']).toContain('Thema: Objekte');
    expect(BELIEFS.filter((belief) => files['my-data.txt'].includes(belief))).toEqual([]);
  });

  it('keeps them all day, and gives a classmate others', async () => {
    const { ada, ben, wait, restart } = await openClass();
    const { raw } = await ada.run('/quiz');
    wait(10 * HOUR);
    await restart();
    expect((await ada.run('/quiz')).raw).toBe(raw);
    expect((await ben.run('/quiz')).raw).not.toBe(raw);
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
    expect(dump().waiting_answers).toContainEqual(
      expect.objectContaining({ subject: 'objects', answered: 2 }),
    );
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
    expect([dump().points, dump().plays, dump().waiting_answers]).toEqual([[], [], []]);
    const fresh = await ada.press(late, 'Today’s questions');
    expect(fresh.title).toMatch(/^Question 1 of 3/);
    expect(dump().quiz_days).toHaveLength(2);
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
    expect((await ada.run('/quiz')).buttons).toEqual(['Next: Arena', 'Practise more', 'My topics']);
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

  it('gives a worked example after three misses, and then asks', async () => {
    const { ada, wait } = await openClass();
    let seen = await ada.run('/quiz');
    const shown = [];
    for (let turn = 1; !seen.partFor('quiz.ask') && turn < 30; turn++) {
      const wrong = wrongOn(seen);
      shown.push(...wrong.beliefs);
      await ada.press(seen, wrong.letter);
      if (turn % 3 === 0) wait(DAY);
      seen = await ada.run('/quiz');
    }
    const belief = shown.find((each) => seen.raw.includes(inEnglish().show(beliefLesson(each))));
    expect(shown.filter((each) => each === belief)).toHaveLength(3);
    expect(seen.text).toMatch(/First, an example[^]*✅[^]*Not:/);
    const topics = await ada.press(await ada.run('/today'), 'My topics');
    expect(topics.list('Wrong ideas')).toContain(`❌ ${inEnglish().show(beliefName(belief))}`);
    const { options } = questionOn(await ada.press(seen, 'Now try one'));
    expect(options.flatMap(({ beliefs }) => beliefs)).toContain(belief);
  });

  it('shows what is mastered, being learned and new, from the card and after the quiz', async () => {
    const { ada, wait } = await openClass();
    for (let day = 0; day < 2; day++, wait(DAY)) await answerDaily(ada, true, true, true);
    await answerDaily(ada, true, true, false);
    const topics = await ada.press(await ada.run('/quiz'), 'My topics');
    expect([topics.isPrivate, topics.title]).toEqual([true, 'My topics']);
    const states = topics.selects[0].options.map(({ description }) => description);
    expect(states.slice(0, 3)).toEqual(['✅ Mastered', '█░░░░░', '🆕 New to you']);
    expect(topics.text).toMatch(
      /1 of 14 mastered\nObjects\n.*Learning\n█░░░░░ References\n.*New to you\nStrings, Lists/,
    );
    expect((await ada.press(await ada.run('/today'), 'My topics')).raw).toBe(topics.raw);
    expect((await ada.choose(topics, 'Casts')).title).toBe('Practice · Casts');
  });
});

describe('the course', () => {
  const close = (teacher, part) => teacher.run(`/class course part:${part} opens:never`);

  it('replaces a waiting question whose topic closes, and keeps that topic from practice', async () => {
    const { teacher, ada } = await openClass();
    await answerDaily(ada, true);
    await close(teacher, 'objects');
    expect((await askDaily(ada)).title).toBe('Question 2 of 3 · References');
    expectRefusal(await ada.run('/quiz topic:objects'), /Objects is closed/);
    expect((await teacher.run('/quiz topic:objects')).title).toBe('Practice · Objects');
  });

  it('stops the quiz while it is closed, but not a question that staff put to the room', async () => {
    const { teacher, ada } = await openClass();
    const asked = await ada.run('/quiz');
    await close(teacher, 'quiz');
    expectRefusal(await ada.press(asked, 'A'), /Quiz is closed/);
    expectRefusal(await ada.run('/quiz'), /Quiz is closed/);
    expect((await ada.run('/today')).text).not.toContain('Quiz');
    expect((await ada.press(await teacher.run('/class quiz'), 'A')).text).toContain('1 answer');
  });

  it('counts a day with no open question, gives its gear, and keeps it when a topic opens', async () => {
    const { teacher, ada, app } = await openClass();
    const member = { guildId: ada.seat.guild.id, userId: ada.id };
    await ada.run('/arena type:Elf');
    for (const topic of TOPICS) app().classroom.course.set(member.guildId, topic, null);
    expect((await ada.run('/today')).text).toContain('Open the quiz, and the day counts');
    expect((await ada.run('/quiz')).text).toContain('No question is open today');
    expect((await ada.run('/arena')).text).toContain('You have gear today');
    await teacher.run('/class course part:casts opens:now');
    expect((await ada.run('/quiz')).title).toBe('Question 1 of 3 · Casts');
    expect(app().classroom.agenda.daysAnswered(member, 1)).toEqual(['2027-01-11']);
  });
});

describe('practice', () => {
  it.each(['casts', 'pets'])('stays with %s, and keeps no answer', async (topic) => {
    const { ada, dump } = await openClass();
    let asked = await ada.run(`/quiz topic:${topic}`);
    for (let round = 0; round < 3; round++) {
      expect(questionOn(asked).topic).toBe(topic);
      const answered = await ada.press(asked, rightOn(asked));
      expect(answered.text).toContain('is right');
      asked = await ada.press(answered, 'Next question');
    }
    expect([dump().quiz_days, dump().points, dump().waiting_answers]).toEqual([[], [], []]);
  });

  it('offers a question on the same belief after a wrong answer, and today’s while they wait', async () => {
    const { ada } = await openClass();
    let asked = await ada.run('/quiz topic:references');
    while (wrongOn(asked).beliefs[0] !== 'assignment-copies')
      asked = await ada.run('/quiz topic:references');
    const { letter, beliefs } = wrongOn(asked);
    const answered = await ada.press(asked, letter);
    expect(stepsOn(answered)).toEqual(['Try a similar one', 'Today’s questions', 'Report']);
    const similar = await ada.press(answered, 'Try a similar one');
    expect(questionOn(similar).options.flatMap((each) => each.beliefs)).toContain(beliefs[0]);
    expect(questionOn(similar).template).not.toBe(questionOn(asked).template);

    await answerDaily(ada, true, true, true);
    const last = await ada.press(similar, rightOn(similar));
    expect(stepsOn(last)).toEqual(['Next question', 'My day', 'Report']);
  });
});
