import { describe, expect, it, vi } from 'vitest';
import { learn } from '../../../src/features/learn/index.js';
import { mistakeTitle } from '../../../src/features/learn/mistakes.js';
import { questionWithId } from '../../../src/features/learn/questions/index.js';
import { openPool } from '../../../src/features/learn/quiz/pools.js';
import { inEnglish, Words } from '../../../src/platform/text/words.js';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild, Seen } from '../../support/people.js';
import { answerDaily, rightOn, wrongOn } from '../../support/quiz.js';

const REVEAL = 'Reveal (staff)';
const PRESENT = { serves: () => true, isMemberOf: () => true, isChannelDeleted: () => false };

const latestQuestion = (dump) => questionWithId(dump().room_questions.at(-1).question_id);

/** The votes for A to D. */
const votesOn = (seen) =>
  [...seen.text.matchAll(/^[A-D] [█░]{10} (\d+)/gm)].map(([, votes]) => Number(votes));

/** Presses without waiting: an update that a newer one overtakes is never shown. */
function tap(standIn, { seat }, { message, parts }, label) {
  return standIn.click(seat, message, parts.find((part) => part.label === label).custom_id, [])
    .exchange;
}

/** What a member is told in private after pressing a letter. */
async function tell(standIn, person, asked, letter) {
  const exchange = tap(standIn, person, asked, letter);
  const { message } = await exchange.answered;
  const aside = () => [message, ...exchange.followUps].find(({ isPrivate }) => isPrivate);
  return new Seen(await vi.waitUntil(aside, 10_000), exchange, standIn).text;
}

describe('a question for the room', () => {
  it('takes one answer each during a pause, in any channel, and pays nothing', async () => {
    const { teacher, ada, ben, dump, restart, standIn } = await openClass();
    await teacher.run('/class settings add-channel:games');
    await teacher.run('/class pause minutes:60');
    const [lectern, seat] = [teacher.in('lecture'), ada.in('lecture')];
    const asked = await lectern.run('/class quiz topic:tiles');
    expect([asked.isPrivate, asked.title]).toEqual([false, 'A question for everyone · Tiles']);

    expect(await tell(standIn, seat, asked, 'A')).toContain('You chose A');
    expect(await tell(standIn, seat, asked, 'C')).toContain('changed your answer to C');
    expect(await tell(standIn, seat, asked, 'C')).toContain('still C');
    await restart();
    const counted = await ben.in('lecture').press(asked, 'D');
    expect(counted.raw).toBe(asked.raw.replace('No answers yet', '2 answers so far'));

    const revealed = await lectern.press(asked, REVEAL);
    expect(revealed.text).toContain(`The answer is ${rightOn(asked, latestQuestion(dump))}`);
    expect(votesOn(revealed)).toEqual([0, 0, 1, 1]);
    expect([dump().points, dump().plays, dump().room_answers]).toEqual([[], [], []]);
  });

  it('is revealed only by whoever asked, or with Manage Server', async () => {
    const { teacher, ada, ben } = await openClass();
    // A server can hand /class to a role that lacks Manage Server.
    const ask = () => ada.with({ isStaff: true }).run('/class quiz');
    const asked = await ask();
    expectRefusal(await ben.press(asked, REVEAL), /Only staff can show/);
    const revealed = await ada.press(asked, REVEAL);
    expect(revealed.text).toContain('Nobody answered');
    expectRefusal(await ben.press(revealed, 'Ask another (staff)'), /Only staff can ask/);
    expect((await teacher.press(await ask(), REVEAL)).text).toContain('The answer is');
  });

  it('counts nothing after the reveal, and nothing twice', async () => {
    const { teacher, ada, ben, dump, standIn } = await openClass();
    const asked = await teacher.run('/class quiz');
    await ada.press(asked, 'B');
    tap(standIn, teacher, asked, REVEAL);
    tap(standIn, teacher, asked, REVEAL);
    expect(await tell(standIn, ben, asked, 'A')).toContain('your A was not counted');
    const shown = new Seen(standIn.messages.get(asked.message.id), null, standIn);
    expect(votesOn(shown)).toEqual([0, 1, 0, 0]);
    expect(dump().answer_counts).toMatchObject([{ answered: 1 }]);
  });

  it('asks another on the same topic, never a daily one and never the same', async () => {
    const { teacher, dump } = await openClass();
    let asked = await teacher.run('/class quiz topic:pets');
    for (let round = 0; round < 8; round++) {
      asked = await teacher.press(await teacher.press(asked, REVEAL), 'Ask another (staff)');
    }
    const ids = new Set(dump().room_questions.map(({ question_id }) => question_id));
    expect(openPool('pets').flatMap((shelf) => shelf.ids.filter((id) => ids.has(id)))).toHaveLength(
      9,
    );
  });

  it('expires after 14 days, with its answers', async () => {
    const { teacher, ada, app, wait, clock, dump } = await openClass();
    const asked = await teacher.run('/class quiz');
    await ada.press(asked, 'A');
    wait(14 * DAY);
    expectRefusal(await ada.press(asked, 'B'), /expired/);
    await app().housekeeping.sweep(() => clock.now, PRESENT);
    expect([dump().room_questions, dump().room_answers]).toEqual([[], []]);
  });

  it('holds 300 answers', async () => {
    const { teacher, students, standIn } = await openClass({ guilds: [makeGuild(0, 300)] });
    const asked = await teacher.run('/class quiz');
    const letters = [...'AAABBDAAABBD'];
    // They come a dozen at once, so that a slow machine misses none of Discord's deadlines.
    for (let start = 0; start < students.length; start += letters.length) {
      const told = await Promise.all(
        letters.map((letter, index) => tell(standIn, students[start + index], asked, letter)),
      );
      expect(told.map((text) => /^You chose (.)/.exec(text)[1])).toEqual(letters);
    }
    const shown = () => new Seen(standIn.messages.get(asked.message.id), null, standIn);
    await vi.waitFor(() => expect(shown().text).toContain('300 answers so far'), 10_000);
    expect(votesOn(await teacher.press(asked, REVEAL))).toEqual([150, 100, 0, 50]);
  }, 90_000);
});

describe('the insight', () => {
  const TOO_FEW = expect.stringContaining('too few answers');
  const filesOf = (app, { seat }) =>
    learn.seasonFiles(app().learn, seat.guild.id, 1, new Words().in('en-US'));

  /** Ada and Ben make the same mistake in a room's question, and three others are right. */
  async function lecture(count = 5) {
    const school = await openClass();
    const { teacher, ada, ben, cy, dee, dump } = school;
    let asked, wrong;
    do {
      asked = await teacher.run('/class quiz topic:war');
      wrong = wrongOn(asked, latestQuestion(dump));
    } while (wrong.mistakes.length === 0);
    for (const person of [ada, ben]) await person.press(asked, wrong.letter);
    for (const person of [cy, dee, teacher].slice(0, count - 2))
      await person.press(asked, rightOn(asked, latestQuestion(dump)));
    const [mistake] = wrong.mistakes;
    return { ...school, asked, mistake, title: inEnglish().show(mistakeTitle(mistake)) };
  }

  it('counts a room’s answers at the reveal, and names nobody', async () => {
    const { teacher, asked, title } = await lecture();
    expect((await teacher.run('/class insight')).list('This week')).toEqual([TOO_FEW]);
    await teacher.press(asked, REVEAL);
    const insight = await teacher.run('/class insight');
    expect(insight.isPrivate).toBe(true);
    expect(insight.text).toContain('War · 60% right · 5 answers');
    expect(insight.text).toContain(`${title} · 2 of 5 (40%)`);
    expect(insight.raw).not.toMatch(/\b(Ada|Ben|Cy)\b|\d{18}>(?<!\/[a-z ]+:\d+>)/);
  });

  it('rests on five members, however many answers fewer give, and after a subtraction too', async () => {
    const { teacher, students, asked, app, wait } = await lecture(4);
    await teacher.press(asked, REVEAL);
    for (const person of students) await answerDaily(person, false, false, false);
    const few = await teacher.run('/class insight');
    expect([few.list('This season'), few.selects, filesOf(app, teacher)]).toEqual([
      [TOO_FEW],
      [],
      [],
    ]);

    wait(7 * DAY);
    for (const person of [...students, teacher]) await answerDaily(person, true, true, true);
    const insight = await teacher.run('/class insight');
    expect(insight.list('This season')[1]).toMatch(/^Pets · \d+% right/);
    expect(insight.list('This week')).toEqual([TOO_FEW]);
  });

  it('gives a season as a file', async () => {
    const { teacher, asked, app, title } = await lecture();
    await teacher.press(asked, REVEAL);
    const [{ name, content }] = filesOf(app, teacher);
    expect(name).toBe('insight-season-1.txt');
    expect(content).toContain('War · 60% right · 5 answers');
    expect(content).toContain(`1. ${title}: 2 of 5 (40%)`);
  });

  it('begins again each week and each season', async () => {
    const { teacher, ada, asked, app, wait, clock, dump } = await lecture();
    await teacher.press(asked, REVEAL);
    wait(7 * DAY);
    await answerDaily(ada, true, true, true);
    const insight = await teacher.run('/class insight');
    expect(insight.list('This week')).toEqual([TOO_FEW]);
    expect(insight.list('This season')[0]).toBe('War · 67% right · 6 answers');
    expect(insight.text).not.toMatch(/Pets ·|Tiles ·/);

    const ending = await teacher.run('/class season');
    await teacher.press(ending, ending.buttons[0]);
    expect((await teacher.run('/class insight')).list('This season')).toEqual([TOO_FEW]);
    await app().housekeeping.sweep(() => clock.now, PRESENT);
    expect([dump().answer_counts, dump().mistake_counts]).toEqual([[], []]);
  });

  it('puts a question on a chosen mistake to the room', async () => {
    const { teacher, asked, mistake, title, dump } = await lecture();
    await teacher.press(asked, REVEAL);
    const next = await teacher.choose(await teacher.run('/class insight'), title);
    expect([next.isPrivate, next.buttons]).toEqual([false, ['A', 'B', 'C', 'D', REVEAL]]);
    expect(latestQuestion(dump).answers.flatMap(({ mistakes }) => mistakes)).toContain(mistake);
  });
});
