import { expect, test } from 'vitest';
import { war } from '../../../../src/features/war/index.js';
import { inEnglish, Words } from '../../../../src/platform/text/words.js';
import { DAY, openClass } from '../../../support/class.js';
import { expectRefusal, makeGuild } from '../../../support/people.js';
import { answerDaily } from '../../../support/quiz.js';
import { enterCrowd, lastResult, MONDAY, openArena } from './support.js';

function postOf(room) {
  const { classroom } = room.app();
  const views = classroom.transactions.read({ guildId: room.guildId, now: room.clock.now }, () =>
    classroom.agenda.newsOf(room.guildId, MONDAY),
  );
  return views.map((view) => view(new Words().in('en-US'))).find(({ picture }) => picture);
}

const wholeRound = async (person) => person.press(await lastResult(person), 'Whole round');

test('the rules are shown until the first pick, and then sit behind a button', async () => {
  const { ada } = await openArena();
  const first = await ada.run('/arena');
  const picked = await ada.press(first, '🧝 Elf');
  const rules = await ada.press(picked, 'Rules');
  const hasRules = [first, picked, rules].map(({ text }) => text.includes('Goblin: 20 points'));
  expect(hasRules).toEqual([true, false, true]);
  const form = await ada.press(rules, 'Name my creature');
  expect((await ada.submit(form, { name: 'Smoke' })).text).toContain('Smoke fights');
});

test('/today tells the result, and says when its points went to last week', async () => {
  const room = await openArena();
  const { ada, wait } = room;
  room.answer(ada, 3);
  await ada.run('/arena type:Elf name:Smoke');
  wait(DAY);
  const tuesday = await ada.run('/today');
  expect(tuesday.text).toContain('Your 🧝 survived: 6 points. Pick again.');
  expect((await ada.press(tuesday, 'Arena result')).text).toContain('Smoke survived!');
  wait(5 * DAY);
  room.answer(ada, 3, '2027-01-17');
  await ada.run('/arena type:Elf');
  wait(DAY);
  await ada.run('/arena type:Goblin');
  expect((await ada.run('/today')).text).toContain('6 points for last week. Today: 👺 Goblin.');
});

test('looking or naming enters nobody, and one tap does', async () => {
  const room = await openArena();
  const card = await room.ada.run('/arena name:Sir_Snag');
  expect(card.isPrivate).toBe(true);
  expect(card.text).toContain('Pick a type for Sir_Snag');
  expect(card.text).toContain('Goblin: 20 points if it survives');
  expect(room.dump().arena_entries).toEqual([]);

  const picked = await room.ada.press(card, '🧞 Genie');
  expect(picked.message.id).toBe(card.message.id);
  expect(picked.text).toMatch(/Sir_Snag fights .* Your secret pick is Genie/);
  await room.ada.press(picked, '🧝 Elf');
  expect(room.dump().arena_entries).toMatchObject([{ type: 'Elf', day: MONDAY }]);

  room.wait(DAY);
  expect((await room.ada.run('/arena')).text).toContain('Pick a type for Sir_Snag');
  room.wait(DAY);
  await room.ada.run('/arena');
  expect(room.dump().arena_rounds).toHaveLength(1);
  expect((await room.ada.run('/profile')).text).toMatch(/Survived [01] arena rounds?\n/);
});

test('a name that is refused changes nothing', async () => {
  const room = await openArena();
  expectRefusal(await room.ada.run(`/arena type:Elf name:${'x'.repeat(25)}`), '24');
  expect(room.dump().arena_entries).toEqual([]);
});

test('nothing that a classmate can see depends on a pick until the day ends', async () => {
  const room = await openArena();
  const { ada, ben, cy } = room;
  const seenByBen = async () => {
    const replies = [await ben.run('/arena'), await ben.run('/profile member:Ada')];
    return replies.map(({ raw, parts }) => [raw, parts]);
  };
  await ada.run('/arena type:Dragon');
  const before = await seenByBen();
  await ada.run('/arena type:Elf');
  for (const person of [cy, room.dee, room.teacher]) await person.run('/arena type:Genie');
  expect(await seenByBen()).toEqual(before);
  expect(postOf(room)).toBeUndefined();

  room.wait(DAY);
  expect((await ada.run('/arena')).text).toMatch(
    /4 players picked.* 0% Goblin.* 25% Elf.* 75% Genie/s,
  );
});

test('gear follows the answers at the end of the day, whichever came first', async () => {
  const room = await openArena();
  const { ada, ben, cy } = room;
  room.answer(ada, 2);
  expect((await ada.run('/arena type:Elf')).text).toContain('You have gear today');
  expect((await ben.run('/arena type:Dragon')).text).toContain('To earn gear');
  room.answer(ben, 2);
  room.answer(cy, 1);
  expect((await cy.run('/arena type:Dragon')).text).toContain('You have no gear today');
  room.answer(cy, 3, '2027-01-12');
  room.wait(DAY);
  expect((await lastResult(ada)).text).toMatch(/survived! You earned 6 points.*gave it a shield/s);
  expect((await lastResult(ben)).text).toContain('40 years old');
  expect((await lastResult(cy)).text).toContain('25 years old');
});

test('a result has a story, its reasons, the survivors and a picture', async () => {
  const room = await openArena();
  await room.ada.run('/arena type:Dragon name:Smoke');
  room.wait(DAY);
  const result = await lastResult(room.ada);
  expect(result.text).toMatch(/attacks .*\n\n\d+ .* attacks /);
  const why = await room.ada.press(result, 'Why?');
  expect(why.text).toMatch(/Smoke.*MagicalCreature\.(kill|die)\(\)/s);
  expect(why.text).not.toContain('Ada');
  expect(why.message.attachments).toEqual([]);
  const round = await wholeRound(room.ada);
  expect(round.text).toContain('The bot added 7');
  expect(round.list('Survivors')[0]).toContain('**Smoke** (Ada)');
  expect(round.message.attachments[0].description).toMatch(/Dragon (\d) of \1/);
  expect((await lastResult(room.ben)).text).toContain('You had no creature in this round');
});

test('a long story tells a kill before the attacks that failed', async () => {
  const room = await openArena({ guilds: [makeGuild(0, 13)] });
  const told = [];
  for (const day of [MONDAY, '2027-01-12', '2027-01-13']) {
    for (const [at, person] of room.students.entries()) {
      await person.run(`/arena type:${['Dragon', 'Dragon', 'Genie', 'Goblin'][at % 4]}`);
      room.answer(person, 3, day);
    }
    room.wait(DAY);
    for (const person of room.students) told.push((await lastResult(person)).text);
  }
  const shortened = told.filter((text) => /other moves? [^]*It made/.test(text));
  expect(shortened.length).toBeGreaterThan(2);
  expect(shortened.filter((text) => !text.includes('falls'))).toEqual([]);
});

test('results name nobody who is unranked or erased, and an erasure changes no fate', async () => {
  const room = await openArena();
  const { ada, ben, cy } = room;
  await ada.run('/arena type:Elf name:Smoke');
  await ben.run('/arena type:Elf name:Bolt');
  await cy.run('/arena type:Elf name:Coal');
  for (const person of [ada, ben, cy]) room.answer(person, 3);
  room.wait(DAY);
  const seenByAda = async () =>
    (await lastResult(ada)).text + (await ada.press(await wholeRound(ada), 'All survivors')).text;
  const before = await seenByAda();
  expect(before).toMatch(/Bolt \(Ben\)/);

  await ben.run('/privacy settings ranked:false');
  const question = await cy.run('/privacy delete');
  await cy.press(question, question.buttons[0]);
  expect(await seenByAda()).toBe(before.replace(/(Bolt|Coal)( \(\w+\))?/g, 'Anonymous elf'));
  expect(JSON.stringify(postOf(room))).toContain('Smoke');
  expect(JSON.stringify(postOf(room))).not.toMatch(/Ben|Bolt|Cy|Coal/);
  expect((await lastResult(ben)).text).toContain('Bolt survived');

  await room.teacher.run('/class settings leaderboards:false');
  expect(JSON.stringify(postOf(room))).not.toContain('Ada');
});

test('every survivor is on a page', async () => {
  const room = await openArena();
  await enterCrowd(room, 60);
  room.wait(DAY);
  let page = await room.ada.press(await lastResult(room.ada), 'All survivors');
  const listed = page.list('Survivors');
  while (page.buttons.includes('Next')) {
    page = await room.ada.press(page, 'Next');
    listed.push(...page.list('Survivors'));
  }
  const survivors = room.dump().arena_entries.filter((each) => each.is_alive);
  expect(survivors.length).toBeGreaterThan(30);
  expect(listed).toHaveLength(survivors.length);
  const named = listed.filter((line) => !line.includes('Anonymous'));
  expect(new Set(named).size).toBe(named.length);
});

test('real answers still equip a creature after a week offline', async () => {
  const { ada, ben, restart, wait } = await openClass();
  await ada.run('/arena type:Elf');
  await answerDaily(ada, true, false, true);
  await answerDaily(ben, true, false, false);
  await ben.run('/arena type:Elf');
  await restart(undefined, () => wait(8 * DAY));
  expect((await lastResult(ada)).text).toContain('gave it a shield');
  expect((await lastResult(ben)).text).toContain('It had no shield');
});

test('the daily post has the result, and leads each member to their own story', async () => {
  const { teacher, ada, wait, sendPosts, postsIn } = await openClass();
  await teacher.run('/class settings time-zone:UTC');
  await teacher.run('/class schedule channel:games time:8');
  await ada.run('/arena type:Elf name:Smoke');
  await answerDaily(ada, true, true);
  wait(DAY);
  await sendPosts();
  const [post] = postsIn(ada.seat.channel.id);
  expect(post.text).toContain('Best in yesterday’s arena: 🧝 Smoke (Ada)');
  expect(post.message.attachments).toMatchObject([{ filename: 'arena.jpg' }]);
  const own = await ada.press(post, 'My arena');
  expect([own.isPrivate, own.text]).toEqual([true, expect.stringContaining('Smoke survived!')]);
});

test('no result tells that a classmate missed their questions', async () => {
  const room = await openArena({ guilds: [makeGuild(0, 13)], seed: 2 });
  const [readers, missed] = [room.students.slice(0, 4), room.students.slice(4)];
  for (const [at, person] of readers.entries()) {
    await person.run(`/arena type:${at === 3 ? 'Goblin' : 'Dragon'}`);
    room.answer(person, 3);
  }
  for (const [at, person] of missed.entries())
    await person.run(`/arena type:${['Dragon', 'Genie', 'Elf'][at % 3]} name:Missed ${at % 3}`);
  room.wait(DAY);
  const texts = [];
  for (const reader of readers) {
    const result = await lastResult(reader);
    texts.push(result.text, (await wholeRound(reader)).text);
    const lists = [await reader.press(await wholeRound(reader), 'All survivors')];
    if (result.buttons.includes('Why?')) lists.push(await reader.press(result, 'Why?'));
    for (let page of lists) {
      texts.push(page.text);
      while (page.buttons.includes('Next'))
        texts.push((page = await reader.press(page, 'Next')).text);
    }
  }
  const told = [...texts, JSON.stringify(postOf(room))].join('\n');
  expect(told).toMatch(/Anonymous dragon[^]*Anonymous elf|Anonymous elf[^]*Anonymous dragon/);
  expect(told).not.toMatch(/Missed [01]|too young|no wand|Missed 2(?: \(no shield|.*falls)/);
  expect((await lastResult(missed[0])).text).toMatch(/Missed 0 survived[^]*too young/);
});

test('a season’s end counts the picks and predictions that it would cancel', async () => {
  const { ada, ben, app, guildId } = await openArena();
  const losses = () => war.seasonLosses(app().war, guildId).map((each) => inEnglish().show(each));
  await ada.run('/arena');
  expect(losses()).toEqual([]);
  for (const person of [ada, ben]) await person.run('/arena type:Elf');
  await ada.run(`/predict creature:${(await ada.suggestions('/predict creature:'))[0].value}`);
  expect(losses()).toEqual([
    expect.stringContaining('cancels 2 picks for today’s arena'),
    'Ending the season cancels 1 open prediction.',
  ]);
});
