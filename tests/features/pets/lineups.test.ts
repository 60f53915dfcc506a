import { expect, it, vi } from 'vitest';
import { pets } from '../../../src/features/pets/index.js';
import { playDuel } from '../../../src/features/pets/lineups/play.js';
import { playFight, winnerOf } from '../../../src/features/pets/lineups/rules.js';
import { lentLevelFor, readPicks } from '../../../src/features/pets/lineups/squads.js';
import { diceFromSeed } from '../../../src/platform/dice.js';
import { DAY, HOUR, openClass } from '../../support/class.js';
import { answerLineup, orderPets, sendLineup } from '../../support/lineups.js';
import { expectRefusal, makeGuild } from '../../support/people.js';

/** Each has an evolved fire pet, and is lent water and air at level 20. */
async function withPets(students = 4) {
  const room = await openClass({ guilds: [makeGuild(0, students)] });
  for (const student of room.students) {
    await student.run(`/pet adopt species:Ashkit nickname:Pet of ${student.name}`);
    await room.teacher.run(`/class award member:${student.name} xp:20000`);
  }
  return room;
}

/** Water meets fire and wins, and fire meets air and wins. */
const WINNING = ['Hushjelly', 'Pet of'];
const LOSING = ['Pet of', 'Nimbat'];

const beat = async (winner, loser) =>
  answerLineup(loser, await sendLineup(winner, loser, ...WINNING), ...LOSING);
const duelPoints = (dump) =>
  dump()
    .points.filter(({ key }) => key.startsWith('duel:'))
    .map(({ amount }) => amount);
const evolved = (element) => ({
  species: { name: 'A', hp: 40, attack: 5, xpValue: 150, element },
  level: 20,
});

it('lets both strike at once, so equal pets faint together', () => {
  const { random } = diceFromSeed(1);
  expect(playFight(evolved('fire'), evolved('earth'), random)).toEqual({
    hp: [0, 0],
    rounds: 3,
    winner: null,
  });
  // At level 20 it has 101 HP and 47 attack, and the fire pet's last strike still lands.
  const hit = () => 0.5;
  expect(playFight(evolved('water'), evolved('fire'), hit)).toEqual({
    hp: [54, 0],
    rounds: 1,
    winner: 0,
  });
  expect(playFight(evolved('fire'), evolved('water'), hit)).toEqual({
    hp: [0, 54],
    rounds: 1,
    winner: 1,
  });
  const miss = () => 0.99;
  expect(playFight(evolved('fire'), evolved('fire'), miss)).toEqual({
    hp: [101, 101],
    rounds: 50,
    winner: null,
  });
});

it.each([
  [[0, null, null], 0],
  [[1, 0, 1], 1],
  [[0, 1, null], null],
])('gives the fights %j to %s', (winners, winner) => {
  expect(winnerOf(winners.map((each) => ({ winner: each })))).toBe(winner);
});

it.each([
  ['first own pet that won its fight', ['A', 'B', 'C'], 'B', 1],
  ['first own pet, if only lent pets won', ['A', null, null], 'A', 0],
])('gives the XP of the strongest beaten pet to the %s', (_, ids, id, fight) => {
  const winner = ['fire', 'water', 'water'].map((element, at) => ({
    ...evolved(element),
    pet: ids[at] && { id: ids[at] },
  }));
  // The strongest of all wins its fight, so it is worth nothing.
  const loser = [
    ['water', 900],
    ['fire', 100],
    ['fire', 200],
  ].map(([element, xpValue]) => ({
    level: 20,
    species: { ...evolved(element).species, xpValue },
  }));
  const grant = vi.fn(() => ({ paid: {} }));
  const { result } = playDuel('1', [{ lineup: winner }, { lineup: loser }], () => 0.5, { grant });
  expect(grant.mock.calls).toMatchObject([[{ pet: { id }, xp: 390 }]]);
  expect(result.prize).toMatchObject({ xp: 390, bout: fight });
});

it('lends at the level of the weakest among each side’s three best', () => {
  const at = (...levels) => levels.map((level) => ({ level }));
  expect(lentLevelFor(at(1, 25, 12, 9), at(30))).toBe(9);
  expect(lentLevelFor(at(25), at(30))).toBe(20);
});

it('reads only different pets of the squad', () => {
  expect(readPicks('20', 3)).toEqual([2, 0, 1]);
  expect(readPicks('20', 4)).toEqual([2, 0]);
  expect(readPicks('203', 4)).toEqual([2, 0, 3]);
  for (const digits of ['00', '4', 'x', '0123']) expect(readPicks(digits, 4)).toBeNull();
});

it('plays a day later and after a restart, pays once, and tells the challenger', async () => {
  const { ada, ben, wait, restart, dump, standIn } = await withPets();
  const challenge = await sendLineup(ada, ben, ...WINNING);
  wait(38 * HOUR);
  await restart();
  const card = await ben.run('/today');
  expect(card.text).toContain('Ada has challenged you');
  const ready = await orderPets(ben, await ben.press(card, 'Duels'), ...LOSING);
  const [result, again] = await Promise.all([
    ben.press(ready, 'Fight in public'),
    ben.press(ready, 'Fight in public'),
  ]);
  expectRefusal(again, 'That challenge is over');
  const verdict = ({ message }) => message.embeds.at(-1).title;
  expect(verdict(result)).toMatch(/Ada wins the duel [23]–[01]/);
  expect(result.text).toMatch(
    /Ada:\n👑 Hushjelly · level 20 💧 · lent\n[^]*Prize for Ada:\nPet of Ada gains 340 XP/,
  );
  expect(result.text).toContain('Ben:\n▫️ Pet of Ben · level 20 🔥\n');
  expect(result.message.attachments[0].description).toMatch(
    /^Fight 1: Lent Hushjelly \(level 20, 💧 water.* 0 of 101 HP.*Fight 3/,
  );
  expect(duelPoints(dump)).toEqual([10]);
  expect((await ben.run('/today')).text).not.toContain('Duels');
  expect(verdict(await result.announcement())).toBe(verdict(result));
  expect(standIn.messages.all().flatMap(({ pinged }) => pinged)).toEqual([ben.id, ada.id]);

  wait(3 * DAY);
  const news = await ada.run('/today');
  expect(news.text).toContain('Ben has answered');
  const seen = await ada.press(news, 'Duels');
  expect(verdict(seen)).toBe(verdict(result));
  expect((await ada.run('/today')).text).not.toContain('Duels');
  expect(
    verdict(
      await ada.choose(await ada.press(await ada.run('/pet list'), 'My duels'), '🏆 You won'),
    ),
  ).toBe(verdict(result));
  const closed = await ben.press(challenge, 'Open the duel');
  expect([closed.isPrivate, closed.text]).toEqual([
    false,
    expect.stringContaining('has been played'),
  ]);
  await vi.waitFor(() => expect(closed.exchange.followUps).toMatchObject([{ isPrivate: true }]));
  expect(duelPoints(dump)).toEqual([10]);
});

it('shows the rival the same words and ids, whatever the first order is', async () => {
  const seenAfter = async (order) => {
    const { ada, ben } = await withPets(2);
    const challenge = await sendLineup(ada, ben, ...order);
    const card = await ben.press(challenge, 'Open the duel');
    const list = await ben.press(await ben.run('/today'), 'Duels');
    const { files } = await ben.run('/privacy export');
    const all = [challenge, card, list].map(({ raw, parts }) => [raw, parts]);
    // Only the ids that Discord gives out differ, and the stamp that is made of Ben's own pet's.
    return JSON.stringify([all, files])
      .replace(/\d{17,}/g, 'id')
      .replace(/id:[\da-f]{8}:/g, '');
  };
  expect(await seenAfter(['Nimbat', 'Hushjelly'])).toBe(await seenAfter(['Pet of', 'Hushjelly']));
});

it('takes three of six pets, and lends none', async () => {
  const { ada, wait } = await withPets(2);
  for (const species of ['Owlet', 'Owlet', 'Woolly', 'Inklet', 'Tuskle']) {
    await ada.run(`/pet adopt species:${species}`);
    wait(DAY);
  }
  const ready = await orderPets(
    ada,
    await ada.run('/pet duel target:Ben'),
    'Tuskle',
    '#3 Owlet',
    'Pet of',
  );
  expect(ready.text).toMatch(/1 Tuskle · level 1\n2 Owlet · level 1\n3 Pet of Ada · level 20/);
  expect((await ada.press(ready, 'Start again')).selects[0].options).toHaveLength(6);
});

it('says beforehand when a duel of either kind will pay nothing', async () => {
  const { ada, ben, cy, dee, students, teacher, dump } = await withPets(5);
  expect((await ada.run('/pet duel target:Ben')).text).not.toContain('⚠️');
  await beat(ada, ben);
  for (const line of ['/pet duel target:Ada', '/attack target:Ada'])
    expect((await ben.run(line)).text).toContain('This duel earns no XP or points today');
  expect((await beat(ben, ada)).text).toContain('No XP or points this time');
  await beat(ada, cy);
  await beat(ada, dee);
  expect((await sendLineup(students[4], ada)).text).toContain('A win earns Ada no XP or points');
  expect(duelPoints(dump).sort()).toEqual([0, 10, 10, 10]);
  await teacher.run('/class settings points-cap:0');
  expect((await cy.run('/pet duel target:Dee')).text).toContain('Cy XP but no points');
});

it('allows one open challenge, no stockpiled ones, and no second ping', async () => {
  const { ada, ben, cy, standIn, wait } = await withPets();
  const stockpiled = await orderPets(ada, await ada.run('/pet duel target:Cy'));
  const challenge = await sendLineup(ada, ben);
  for (let again = 0; again < 3; again++)
    expectRefusal(await ada.run('/pet duel target:Ben'), 'still open');
  expectRefusal(await ada.press(stockpiled, 'Challenge in public'), 'one at a time');
  expectRefusal(await cy.press(challenge, 'Open the duel'), 'two other members');
  expect((await ada.press(challenge, 'Open the duel')).buttons).toContain('Cancel the challenge');
  const ready = await orderPets(ben, await ben.run('/pet duel target:Ada'));
  await (await ben.press(await ben.press(challenge, 'Open the duel'), 'Decline')).announcement();
  expectRefusal(await ben.press(ready, 'Fight in public'), 'That challenge is over');
  expectRefusal(await ada.press(stockpiled, 'Challenge in public'), 'That choice is over');
  expectRefusal(await ada.run('/pet duel target:Ben'), 'you must wait');
  expect(standIn.messages.all().flatMap(({ pinged }) => pinged)).toEqual([ben.id, ada.id]);
  expect((await ada.run('/today')).text).toContain('Ben has declined your challenge');
  wait(2 * DAY);
  expect((await ada.run('/pet duel target:Ben')).title).toBe('Duel with Ben');
});

it('refuses oneself, a bot, and whoever has no pet, is muted or takes no challenges', async () => {
  const { ada, ben, teacher } = await withPets();
  expectRefusal(await ada.run('/pet duel target:Ada'), 'cannot duel yourself');
  expectRefusal(await ada.run('/pet duel target:Menagerie'), 'cannot duel a bot');
  expectRefusal(await ada.run('/pet duel target:Teacher'), 'Teacher has no pet');
  expect((await teacher.run('/pet duel target:Ada')).title).toBe('You have no pet yet');
  const ready = await orderPets(ada, await ada.run('/pet duel target:Ben'));
  await ben.run('/privacy settings challenges:false');
  expectRefusal(await ada.press(ready, 'Challenge in public'), 'Ben is not taking challenges');
  await teacher.run('/class mute member:Cy minutes:5');
  expectRefusal(await ada.run('/pet duel target:Cy'), 'Cy is not taking challenges');
});

it('waits out a mute and a pause, and then expires at the end of the next day of play', async () => {
  const { ada, ben, teacher, wait } = await withPets(2);
  const challenge = await sendLineup(ada, ben);
  await teacher.run('/class mute member:Ada minutes:5');
  expectRefusal(await ben.press(challenge, 'Open the duel'), 'Ada cannot play');
  await teacher.run('/class pause minutes:2880');
  expectRefusal(await ben.press(challenge, 'Open the duel'), 'paused');
  wait(2 * DAY + 38 * HOUR);
  const ready = await orderPets(ben, await ben.press(challenge, 'Open the duel'));
  wait(HOUR);
  expectRefusal(await ben.press(ready, 'Fight in public'), 'That challenge is over');
});

it.each([
  ['a release', async ({ ada }) => ada.press(await ada.run('/pet release pet:1'), 'Release')],
  [
    'the rival’s release',
    async ({ ben }) => {
      await ben.press(await ben.run('/pet release pet:1'), 'Release');
      await ben.run('/pet adopt species:Ashkit');
    },
  ],
  [
    'a new season',
    async ({ teacher }) => teacher.press(await teacher.run('/class season'), 'End the season'),
  ],
  [
    'an erasure',
    async ({ ada }) => {
      const question = await ada.run('/privacy delete');
      await ada.press(question, question.buttons[0]);
    },
  ],
])('plays no order that was chosen before %s', async (_, interrupt) => {
  const room = await withPets(2);
  const { ada, ben, dump } = room;
  const challenge = await sendLineup(ada, ben, ...WINNING);
  const ready = await orderPets(ben, await ben.press(challenge, 'Open the duel'), ...LOSING);
  await interrupt(room);
  expectRefusal(await ben.press(ready, 'Fight in public'), 'is over');
  expect(duelPoints(dump)).toEqual([]);
});

it('announces an evolution that the win brings', async () => {
  const { ada, ben, teacher } = await openClass();
  for (const species of ['Ashkit', 'Owlet', 'Inklet']) {
    await ada.run(`/pet adopt species:${species}`);
    await ada.run(`/pet choose pet:${species}`);
    await teacher.run('/class award member:Ada xp:13299');
  }
  await ben.run('/pet adopt species:Woolly');
  const news = await (await answerLineup(ben, await sendLineup(ada, ben))).announcement();
  expect(news.text).toMatch(/Ada wins the duel 3–0[^]*Ashkit evolves/);
  expect(news.message.attachments[0].description).toBe(
    'Ashkit (level 19, 85 of 85 HP) evolves into Ashkit (level 20, 🔥 fire, 101 of 101 HP).',
  );
});

it('ends a battle with a picture whose alt text says how it went', async () => {
  const { ada } = await openClass();
  await ada.run('/pet adopt species:Ashkit');
  const battle = await ada.run('/attack');
  expect(battle.message.attachments).toEqual([]);
  const ended = await ada.press(battle, 'Auto-finish');
  expect(ended.message.attachments[0].description).toMatch(
    /^Ashkit \(level 1, \d+ of 40 HP\) (wins against|loses to) \w+/,
  );
  expect(ended.file.subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
});

it('tells the sender of an expiry, and closes the public message at anyone’s press', async () => {
  const { ada, ben, teacher, wait, app, clock } = await withPets(2);
  const losses = () => pets.seasonLosses(app().pets, ada.seat.guild.id, clock.now);
  const challenge = await sendLineup(ada, ben);
  expect(challenge.raw).toContain(`<t:${Date.parse('2027-01-13T00:00:00Z') / 1000}:f>`);
  expect(losses()).toMatchObject([{ values: { count: 1 } }]);
  wait(2 * DAY);
  expect(losses()).toEqual([]);
  const card = await ada.run('/today');
  expect(card.text).toContain('Your challenge to Ben has expired');
  await ada.press(card, 'Duels');
  expect((await ada.run('/today')).text).not.toContain('Duels');
  const closed = await teacher.press(challenge, 'Open the duel');
  expect([closed.message.id, closed.partFor('lineup.answer')]).toEqual([
    challenge.message.id,
    undefined,
  ]);
  expect(closed.text).toContain('from Ada to Ben has expired');
});

it('closes a public challenge that is no longer kept', async () => {
  const { ada, ben } = await withPets(2);
  const challenge = await sendLineup(ada, ben);
  expect(challenge.buttons).toEqual(['Open the duel']);
  const question = await ada.run('/privacy delete');
  await ada.press(question, question.buttons[0]);
  const closed = await ben.press(challenge, 'Open the duel');
  expect([closed.message.id, closed.buttons[0]]).toEqual([
    challenge.message.id,
    'Duel a classmate',
  ]);
});

it('begins by tapping alone, with classmates who may be listed, and marks the lent pets', async () => {
  const { teacher, ada, ben, cy, dee, students } = await withPets(5);
  await teacher.run('/class award member:Ben xp:500');
  await cy.run('/privacy settings challenges:false');
  await dee.run('/privacy settings ranked:false');
  const rivals = await ada.press(await ada.run('/pet show'), 'Duel a classmate');
  expect(rivals.selects[0].options.map(({ value }) => value)).toEqual([students[4].id, ben.id]);
  const rules = await ada.press(await ada.choose(rivals, 'Ben'), 'Rules');
  expect(rules.text).toContain('The bot lends pets');
  expect((await ada.press(rules, 'Choose my order')).buttons.slice(0, 2)).toEqual([
    'Pet of Ada · level 20 🔥',
    'Hushjelly · level 20 💧 · lent',
  ]);
});

it('says that a release cancels a challenge, and tells the channel', async () => {
  const { ada, ben, wait } = await withPets(2);
  await sendLineup(ada, ben);
  expect((await ben.run('/pet release pet:1')).text).not.toContain('cancels');
  const question = await ada.run('/pet release pet:1');
  expect(question.text).toContain('cancels the challenge between you and Ben');
  const released = await ada.press(question, 'Release');
  expect((await released.announcement()).text).toContain('was cancelled');
  wait(2 * DAY);
  expect((await ada.run('/today')).text).not.toContain('expired');
});
