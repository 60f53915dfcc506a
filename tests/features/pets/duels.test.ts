import { expect, it } from 'vitest';
import { DAY, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';

async function withPets(students = 4) {
  const room = await openClass({ guilds: [makeGuild(0, students)] });
  for (const student of room.students) await student.run('/pet adopt species:Ashkit');
  return room;
}

async function startDuel(challenger, rival) {
  const duel = await rival.press(await challenger.run(`/attack target:${rival.name}`), 'Accept');
  const isFirst = duel.text.includes(`It is ${challenger.name}’s turn`);
  return { duel, mover: isFirst ? challenger : rival, waiter: isFirst ? rival : challenger };
}

async function playDuel(challenger, rival) {
  const { duel, mover, waiter } = await startDuel(challenger, rival);
  await waiter.press(duel, 'Auto-finish');
  return mover.press(duel, 'Auto-finish');
}

function expectClosed({ message, text, buttons }, challenge) {
  expect([message.id, text]).toEqual([challenge.message.id, 'That challenge is over.']);
  expect(buttons).toEqual(['Duel a classmate']);
}

it('pings the challenged member alone, once, and never stops them playing', async () => {
  const { ada, ben, standIn } = await withPets();
  const challenge = await ada.run('/attack target:Ben');
  expect(challenge.text).toMatch(/Ada’s Ashkit[^]*Ben’s Ashkit[^]*expires <t:\d+:R>/);
  for (let again = 0; again < 9; again++)
    expectRefusal(await ada.run('/attack target:Ben'), 'still open');
  expect((await ben.run('/attack target:Ada')).buttons).toEqual(['Accept', 'Decline']);
  const wild = await ben.run('/attack');
  expectRefusal(await ben.press(challenge, 'Accept'), 'You are in a battle');
  await ben.press(wild, 'Flee');
  await ben.press(challenge, 'Decline');
  expectRefusal(await ada.run('/attack target:Ben'), 'a moment ago');
  expect(standIn.messages.all().flatMap(({ pinged }) => pinged)).toEqual([ben.id]);
});

it('refuses oneself, a bot, and someone with no pet', async () => {
  const { ada } = await withPets();
  expectRefusal(await ada.run('/attack target:Ada'), 'cannot duel yourself');
  expectRefusal(await ada.run('/attack target:Menagerie'), 'cannot duel a bot');
  expectRefusal(await ada.run('/attack target:Teacher'), 'Teacher has no pet');
});

it('is accepted once, by its target, within ten minutes', async () => {
  const { ada, ben, cy, wait } = await withPets();
  const expired = await ada.run('/attack target:Ben');
  wait(10 * MINUTE);
  expectClosed(await cy.press(expired, 'Accept'), expired);
  const challenge = await ada.run('/attack target:Ben');
  expectRefusal(await ada.press(challenge, 'Accept'), 'Only the member who was challenged');
  expectRefusal(await cy.press(challenge, 'Decline'), 'between two other members');
  const [first, second] = await Promise.all([
    ben.press(challenge, 'Accept'),
    ben.press(challenge, 'Accept'),
  ]);
  expect(first.title).toBe('Duel');
  expectRefusal(second, 'That challenge is over');
});

it('shows the match-up again if a pet has evolved meanwhile', async () => {
  const { teacher, ada, ben } = await withPets();
  const challenge = await ada.run('/attack target:Ben');
  await teacher.run('/class award member:Ada xp:13300');
  const fresh = await ben.press(challenge, 'Accept');
  expect(fresh.text).toContain('That wins with one attack');
  expect((await ben.press(fresh, 'Accept')).title).toBe('Duel');
});

it('takes turns, and plays for whoever is silent for two minutes until they return', async () => {
  const { ada, ben, wait, restart } = await withPets();
  const { duel, mover, waiter } = await startDuel(ada, ben);
  expectRefusal(await waiter.press(duel, 'Attack'), `It is ${mover.name}’s turn`);
  expectRefusal(await waiter.press(duel, 'Play for absent'), 'After two minutes');
  await restart();
  wait(2 * MINUTE);
  const taken = await waiter.press(await waiter.run('/attack'), 'Play for absent');
  const next = await waiter.press(taken, 'Attack');
  expect(next.text).toContain(`It is ${waiter.name}’s turn`);
  await mover.press(next, 'Attack');
  expect((await waiter.run(`/attack target:${mover.name}`)).text).toContain(
    `It is ${mover.name}’s turn`,
  );
});

it('gives XP for three duels a day, one for each pair, and none for a flight at once', async () => {
  const { teacher, students, ada, ben, wait } = await withPets(5);
  await teacher.run('/class award member:Ada xp:9000');
  const gains = [];
  for (const rival of [ben, ...students.slice(1)]) {
    gains.push((await playDuel(ada, rival)).text.includes('gains 150 XP'));
  }
  expect(gains).toEqual([true, false, true, true, false]);
  wait(DAY);
  expect((await playDuel(ben, ada)).text).toContain('gains 150 XP');
  const { duel, mover } = await startDuel(ben, students[2]);
  const { text } = await mover.press(duel, 'Flee');
  expect(text).toContain(
    `${mover.name}’s Ashkit flees before the first attack, so nobody wins. No XP is gained`,
  );
  expect(text).not.toContain('wins!');
});

it("leaves the day's rewarded duel to be had after a flight", async () => {
  const { ada, ben } = await withPets();
  const { duel, mover } = await startDuel(ada, ben);
  await mover.press(duel, 'Flee');
  expect((await playDuel(ada, ben)).text).toContain('gains 150 XP');
});

it('closes a challenge whose pet is released', async () => {
  const { ada, ben } = await withPets();
  await ada.run('/pet adopt species:Woolly');
  const challenge = await ada.run('/attack target:Ben');
  await ada.press(await ada.run('/pet release pet:Ashkit'), 'Release');
  expectClosed(await ben.press(challenge, 'Accept'), challenge);
  expect((await ben.run('/attack target:Ada')).text).toContain('Ada’s Woolly');
});

it('lets a coin decide who begins', async () => {
  const { ada, ben } = await withPets();
  const beginners = new Set();
  for (let round = 0; round < 8; round++) {
    const { duel, mover } = await startDuel(ada, ben);
    beginners.add(mover.name);
    await mover.press(duel, 'Flee');
  }
  expect(beginners.size).toBe(2);
});

it('counts a flight after the first attack as a defeat, which pays the winner', async () => {
  const { ada, ben } = await withPets();
  const { duel, mover, waiter } = await startDuel(ada, ben);
  const end = await waiter.press(await mover.press(duel, 'Attack'), 'Flee');
  expect(end.text).toMatch(/flees[^]*gains 150 XP[^]*earns 10 points/);
  expect((await mover.run('/profile')).text).toMatch(/1 duel/);
});

it('records no win for a flight at once, and pings nobody for the rematch', async () => {
  const { ada, ben, dump, standIn, wait } = await withPets();
  const challenge = async () => {
    const seen = await ada.run('/attack target:Ben');
    const { pinged } = standIn.messages.get(seen.message.id);
    await ada.press(await ben.press(seen, 'Accept'), 'Flee');
    return pinged;
  };
  expect([await challenge(), await challenge()]).toEqual([[ben.id], []]);
  expect(dump().points).toEqual([]);
  wait(10 * MINUTE);
  expect(await challenge()).toEqual([ben.id]);
});

it('rewards a pair once a day, whoever wins', async () => {
  const { teacher, ada, ben } = await withPets();
  await teacher.run('/class award member:Ada xp:9000');
  expect((await playDuel(ada, ben)).text).toMatch(/Ada’s Ashkit wins[^]*earns 10 points/);
  await teacher.run('/class award member:Ben xp:90000');
  expect((await playDuel(ada, ben)).text).toMatch(/Ben’s Ashkit wins[^]*No XP or points/);
});

it('is fought by the pets that are active when it is accepted', async () => {
  const { ada, ben } = await withPets();
  const swap = async (person, species) => {
    await person.run(`/pet adopt species:${species}`);
    await person.run(`/pet choose pet:${species}`);
  };
  const challenge = await ada.run('/attack target:Ben');
  await swap(ben, 'Woolly');
  const duel = await ben.press(challenge, 'Accept');
  expect([duel.title, duel.text]).toEqual(['Duel', expect.stringContaining('Ben’s Woolly')]);
  await ben.press(duel, 'Flee');

  const second = await ada.run('/attack target:Ben');
  await swap(ada, 'Inklet');
  const fresh = await ben.press(second, 'Accept');
  expect(fresh.text).toMatch(/changed pets[^]*Ada’s Inklet/);
  expect((await ben.press(fresh, 'Accept')).text).toMatch(/^Duel\nAda’s Inklet/m);
});
