import { expect, it } from 'vitest';
import { Agenda } from '../../../src/classroom/agenda.js';
import { DAY, openClass } from '../../support/class.js';
import { makeGuild } from '../../support/people.js';
import { answerDaily, rightOn } from '../../support/quiz.js';

it('leads on to what is next, then to what was skipped, and then nowhere', () => {
  const after = (name, done) => {
    const items = ['c', 'a', 'b'].map((each) => ({
      name: each,
      order: each.charCodeAt(0),
      isDone: done.includes(each),
    }));
    return new Agenda([{ feature: { today: () => items }, parts: null }]).nextAfter({}, name)?.name;
  };
  expect([
    after('a', 'a'),
    after('a', 'ab'),
    after('b', 'bc'),
    after('b', 'ac'),
    after('x', ''),
  ]).toEqual(['b', 'c', 'a', undefined, 'a']);
});

it('shows a new student a private card, and stores nothing', async () => {
  const { ada, dump } = await openClass();
  const before = dump();
  const card = await ada.run('/today');
  expect([card.isPrivate, card.buttons[0]]).toEqual([true, 'Quiz']);
  expect(card.title).toMatch(/^Your day · 0 of \d done$/);
  expect(dump()).toEqual(before);
});

it('plays the quiz in the card’s own message, leads on, and starts afresh next day', async () => {
  const { ada, wait } = await openClass();
  const card = await ada.run('/today');
  let shown = card;
  for (const label of ['Quiz', 'Next question', 'Next question']) {
    const question = await ada.press(shown, label);
    shown = await ada.press(question, rightOn(question));
  }
  expect(shown.message.id).toBe(card.message.id);
  expect(shown.buttons.slice(0, 2)).toEqual(['Next: Arena', 'Practise more']);
  expect((await ada.run('/today')).text).toContain('✅ Quiz · You got 3 of 3 right');
  wait(DAY);
  expect((await ada.run('/today')).text).toContain('⬜ Quiz');
});

it('tells the other features of a day’s answers', async () => {
  const { ada, app, wait } = await openClass();
  await answerDaily(ada, true, false, false);
  wait(DAY);
  await answerDaily(ada, true, true);
  const { agenda } = app().classroom;
  const member = { guildId: ada.seat.guild.id, userId: ada.id };
  expect(agenda.dailyAnswers(member, '2027-01-11')).toEqual({ answered: 3, right: 1, total: 3 });
  expect([1, 2].map((season) => agenda.daysAnswered(member, season))).toEqual([['2027-01-11'], []]);
});

it('gives the member’s place and team, as far as leaderboards allow', async () => {
  const roles = [
    { id: '400000000000000001', name: 'Red' },
    { id: '400000000000000002', name: 'Blue' },
  ];
  const guild = { ...makeGuild(), roles };
  roles.forEach(({ id }, index) => (guild.members[index + 1].roleIds = [id]));
  const { teacher, ada, ben, cy } = await openClass({ guilds: [guild] });
  for (const { name } of roles) await teacher.run(`/class team role:${name}`);
  await answerDaily(ada, true);
  await answerDaily(ben, true, true);
  const card = async (person) => (await person.run('/today')).text;
  expect(await card(ada)).toMatch(
    /10 points this week, and are number 2\.\n.*Red, is number 2 of 2/,
  );
  expect(await card(cy)).toContain('not in a team yet');
  expect(await card(teacher)).not.toContain('team');
  await ben.run('/privacy settings ranked:false');
  expect(await card(ada)).toContain('and are number 1.');
  expect(await card(ben)).toContain('20 points this week.');
  await teacher.run('/class settings leaderboards:false');
  expect(await card(ada)).toMatch(/10 points this week\.\n.*Your team is Red\./);
});

it('offers the workshop’s next task once nothing else is left', async () => {
  const { teacher, ada } = await openClass();
  for (const part of ['arena', 'hunt', 'board'])
    await teacher.run(`/class course part:${part} opens:never`);
  expect((await ada.run('/today')).text).not.toContain('workshop');
  await answerDaily(ada, true, true, true);
  const card = await ada.run('/today');
  expect(card.text).toContain('An extra in the workshop: Build a wisp');
  expect((await ada.press(card, 'Workshop task')).title).toBe('Build a wisp');
});

it('says why a member cannot play now', async () => {
  const { teacher, ada } = await openClass();
  await teacher.run('/class pause minutes:5');
  expect((await ada.run('/today')).text).toContain('paused');
});

it('is what /help leads with', async () => {
  const { ada } = await openClass();
  const help = await ada.run('/help');
  expect(help.message.embeds[0].description).toMatch(/^[^/]*\/today.*\n\n.*inheritance/);
  expect((await ada.press(help, help.buttons[0])).title).toContain('Your day');
});
