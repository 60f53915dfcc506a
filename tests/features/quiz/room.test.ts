import { describe, expect, it, vi } from 'vitest';
import { beliefName } from '../../../src/classroom/java/beliefs/names.js';
import { quiz } from '../../../src/features/quiz/index.js';
import { questionOf } from '../../../src/features/quiz/questions/bank.js';
import { inEnglish, Words } from '../../../src/platform/text/words.js';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild, RED, Seen } from '../../support/people.js';
import { answerDaily, rightOn, wrongOn } from '../../support/quiz.js';

const REVEAL = 'Reveal (staff)';
const PRESENT = { serves: () => true, isMemberOf: () => true, isChannelDeleted: () => false };

const latestQuestion = (dump) => questionOf(dump().room_questions.at(-1).question_id);

/** The votes for A to D. */
const votesOn = (seen) =>
  [...seen.text.matchAll(/^[A-D] [█░]{10} (\d+)/gm)].map(([, votes]) => Number(votes));

/** With a 0 for each further option of the question. */
const padded = (votes, { buttons }) => buttons.slice(0, -1).map((_, at) => votes[at] ?? 0);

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
    expect([asked.isPrivate, asked.title]).toEqual([false, 'For everyone · Tiles exercise']);

    expect(await tell(standIn, seat, asked, 'A')).toContain('You chose A');
    expect(await tell(standIn, seat, asked, 'C')).toContain('changed your answer to C');
    expect(await tell(standIn, seat, asked, 'C')).toContain('still C');
    await restart();
    const counted = await ben.in('lecture').press(asked, 'B');
    expect(counted.raw).toBe(asked.raw.replace('No answers yet', '2 answers so far'));

    const revealed = await lectern.press(asked, REVEAL);
    expect(revealed.text).toContain(`The answer is ${rightOn(asked, latestQuestion(dump))}`);
    expect(votesOn(revealed)).toEqual(padded([0, 1, 1], asked));
    const details = await seat.press(revealed, 'Details');
    expect(details.isPrivate).toBe(true);
    expect(details.raw).toContain(inEnglish().show(latestQuestion(dump).rule));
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
    expect(votesOn(shown)).toEqual(padded([0, 1], asked));
    expect(dump().room_answers).toEqual([]);
  });

  it('asks another on the same topic, and never the same', async () => {
    const { teacher, dump } = await openClass();
    let asked = await teacher.run('/class quiz topic:pets');
    for (let round = 0; round < 8; round++) {
      asked = await teacher.press(await teacher.press(asked, REVEAL), 'Ask another (staff)');
    }
    const ids = new Set(dump().room_questions.map(({ question_id }) => question_id));
    expect([...ids].map((id) => questionOf(id).topic)).toEqual(Array(9).fill('pets'));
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
    const letters = [...'AAABBCAAABBC'];
    // They come a dozen at once, so that a slow machine misses none of Discord's deadlines.
    for (let start = 0; start < students.length; start += letters.length) {
      const told = await Promise.all(
        letters.map((letter, index) => tell(standIn, students[start + index], asked, letter)),
      );
      expect(told.map((text) => /^You chose (.)/.exec(text)[1])).toEqual(letters);
    }
    const shown = () => new Seen(standIn.messages.get(asked.message.id), null, standIn);
    await vi.waitFor(() => expect(shown().text).toContain('300 answers so far'), 10_000);
    expect(votesOn(await teacher.press(asked, REVEAL))).toEqual(padded([150, 100, 50], asked));
  }, 90_000);
});

describe('the insight', () => {
  const TOO_FEW = expect.stringContaining('too few answers');
  const filesOf = (app, { seat }) =>
    quiz.seasonFiles(app().quiz, seat.guild.id, 1, new Words().in('en-US'));

  /** Ada and Ben make the same mistake in a room's question, and three others are right. */
  async function lecture(count = 5) {
    const school = await openClass();
    const { teacher, ada, ben, cy, dee, dump } = school;
    let asked, wrong;
    do {
      asked = await teacher.run('/class quiz topic:references');
      wrong = wrongOn(asked, latestQuestion(dump));
    } while (wrong.beliefs.length === 0);
    for (const person of [ada, ben]) await person.press(asked, wrong.letter);
    for (const person of [cy, dee, teacher].slice(0, count - 2))
      await person.press(asked, rightOn(asked, latestQuestion(dump)));
    const [mistake] = wrong.beliefs;
    return { ...school, asked, wrong, mistake, title: inEnglish().show(beliefName(mistake)) };
  }

  it('counts a room’s answers at the reveal, which explains the commonest wrong one', async () => {
    const { teacher, asked, wrong, title } = await lecture();
    expect((await teacher.run('/class insight')).text).toEqual(TOO_FEW);
    const { raw } = await teacher.press(asked, REVEAL);
    expect(raw.split('Commonest mistake')[1]).toContain(inEnglish().show(wrong.explanation));
    const insight = await teacher.run('/class insight');
    expect(insight.isPrivate).toBe(true);
    expect(insight.text).toContain('References · 60% right · 5 answers');
    expect(insight.text).toContain(`${title} · 2 of 5`);
    expect(insight.raw).not.toMatch(/\b(Ada|Ben|Cy)\b|\d{18}>(?<!\/[a-z ]+:\d+>)/);
  });

  it('rests on five members, however many answers fewer give', async () => {
    const { teacher, students, asked, app } = await lecture(4);
    await teacher.press(asked, REVEAL);
    for (const person of students) await answerDaily(person, false, false, false);
    const few = await teacher.run('/class insight');
    expect([few.text, few.selects]).toEqual([TOO_FEW, []]);
    expect((await teacher.press(few, 'Ask everyone in this channel')).buttons).toContain(REVEAL);
    expect(filesOf(app, teacher)).toEqual([]);
  });

  it('shows topics and teams, and no difference between two looks rests on fewer than five', async () => {
    const { teacher, students, wait } = await openClass({ guilds: [makeGuild(0, 6)] });
    await teacher.run('/class team role:Red');
    const [late, ...five] = students.map((person) => person.with({ roleIds: [RED.id] }));
    for (const [index, person] of five.entries()) await answerDaily(person, index > 0);
    const before = await teacher.run('/class insight');
    expect(before.list('This week')[0]).toBe('Objects · 80% right · 5 answers');
    const page = async (name) => {
      const insight = await teacher.run('/class insight');
      return (await teacher.use(insight, insight.partFor('insight.topics'), [name])).text;
    };
    const teams = await page('teams');
    expect(teams).toContain('Red · 80% right');

    await answerDaily(late, false, false, false);
    const scores = ({ text }) => text.match(/.*%.*/g);
    expect(scores(await teacher.run('/class insight'))).toEqual(scores(before));
    wait(7 * DAY);
    await answerDaily(late, false, false, false);
    expect((await teacher.run('/class insight')).raw).not.toMatch(/This week|week-topics/);
    expect(await page('season-topics')).toMatch(/^This season’s topics\nObjects · ✓ 80% of 5/);
    expect(await page('teams')).toBe(teams);
  });

  it('gives a season as a file', async () => {
    const { teacher, asked, app, title } = await lecture();
    await teacher.press(asked, REVEAL);
    const [{ name, content }] = filesOf(app, teacher);
    expect(name).toBe('insight-season-1.txt');
    expect(content).toContain('References · 60% right · 5 answers');
    expect(content).toContain(`${title} · 2 of 5`);
  });

  it('begins again each week and each season', async () => {
    const { teacher, ada, asked, app, wait, clock, dump } = await lecture();
    await teacher.press(asked, REVEAL);
    wait(7 * DAY);
    await answerDaily(ada, true, true, true);
    const insight = await teacher.run('/class insight');
    expect(insight.text).not.toContain('This week');
    expect(insight.list('This season')[0]).toBe('References · 60% right · 5 answers');

    const ending = await teacher.run('/class season');
    await teacher.press(ending, ending.buttons[0]);
    expect((await teacher.run('/class insight')).text).toEqual(TOO_FEW);
    await app().housekeeping.sweep(() => clock.now, PRESENT);
    expect([dump().answer_counts, dump().mistake_counts, dump().waiting_answers].flat()).toEqual(
      [],
    );
  });

  it('puts a question on a chosen mistake to the room', async () => {
    const { teacher, asked, mistake, title, dump } = await lecture();
    await teacher.press(asked, REVEAL);
    const next = await teacher.choose(await teacher.run('/class insight'), title);
    expect([next.isPrivate, next.buttons.at(-1)]).toEqual([false, REVEAL]);
    expect(latestQuestion(dump).options.flatMap(({ beliefs }) => beliefs)).toContain(mistake);
  });
});
