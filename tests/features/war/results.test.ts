import { describe, expect, it } from 'vitest';
import { finishWar, openClass, setRoster } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';

const pastWars = async (person) => person.press(await person.run('/creatures'), 'Past wars');

async function withResult() {
  const room = await openClass();
  await setRoster(room.teacher, 'Ember,Dragon,red,99', 'Snag,Goblin,grey,5');
  await finishWar(room.teacher);
  return room;
}

describe('a result', () => {
  it.each([
    ['add name:Fern type:Elf color:red age:1', ['Ember', 'Snag', 'Fern']],
    ['edit name:Ember new-name:Blaze', ['Blaze', 'Snag']],
    ['remove name:Snag', ['Ember']],
    ['import', ['Ember', 'Snag', 'Grub']],
  ])('outlives /roster %s, which starts the next war', async (line, standing) => {
    const { teacher, ada } = await withResult();
    const before = await pastWars(ada);
    const creatures = (await ada.press(before, 'War 2')).text;
    const change = await teacher.run(`/roster ${line}`, 'Grub,Goblin,tan,6');
    const announced = await change.announcement();
    expect([announced.title, announced.names()]).toEqual(['War 3 begins', standing]);
    await teacher.run('/roster reset');
    const after = await pastWars(ada);
    expect(after.text).toBe(before.text);
    expect((await ada.press(after, 'War 2')).text).toBe(creatures);
  });

  it('is not filed away by a change that is refused or changes nothing', async () => {
    const { teacher, dump } = await withResult();
    const { wars } = dump();
    expectRefusal(await teacher.run('/roster remove name:Nobody'), 'Nobody');
    await teacher.run('/roster import', 'Snag,Goblin,grey,5');
    expect(dump().wars).toEqual(wars);
  });

  it('is asked about and announced when turning off a house rule brings it about, and only then', async () => {
    const { teacher, ada, dump } = await openClass();
    await teacher.run('/class settings goblins-hunt:true');
    const elves = ['A', 'B', 'C'].map((name) => `${name},Elf,red,1`);
    await setRoster(teacher, 'Snag,Goblin,grey,5', ...elves);
    await ada.run('/war moves:1');
    const { guilds, wars } = dump();
    const question = await teacher.run('/class settings goblins-hunt:false energy:7');
    expect(question.text).toMatch(/War 2 would end now/);
    await teacher.press(question, 'Cancel');
    expect(dump()).toMatchObject({ guilds, wars });

    const again = await teacher.run('/class settings goblins-hunt:false');
    const reply = await teacher.press(again, 'Change the rule');
    for (const { text } of [reply, await reply.announcement()])
      expect(text).toMatch(/War \d is over/);

    await teacher.run('/class settings goblins-hunt:true');
    await ada.press(await ada.run('/war'), 'New war');
    await finishWar(teacher);
    const quiet = await teacher.run('/class settings goblins-hunt:false');
    expect(quiet.text).not.toMatch(/is over|would end/);
  });

  it('is brought about only for the war that staff were asked about', async () => {
    const { teacher, ada } = await openClass();
    await teacher.run('/class settings goblins-hunt:true');
    await ada.run('/war moves:1');
    const harmless = await teacher.run('/class settings goblins-hunt:false');
    expect(harmless.buttons).not.toContain('Cancel');

    await teacher.run('/class settings goblins-hunt:true');
    await setRoster(teacher, 'Snag,Goblin,grey,5', 'A,Elf,red,1', 'B,Elf,red,1');
    await ada.run('/war moves:1');
    const question = await teacher.run('/class settings goblins-hunt:false');
    await ada.press(await finishWar(teacher), 'New war');
    await ada.run('/war moves:1');
    expectRefusal(await teacher.press(question, 'Change the rule'), 'since you were asked');
  });

  it('is not reopened by a house rule', async () => {
    const { teacher, ada } = await openClass();
    const goblins = ['A', 'B', 'C'].map((name) => `${name},Goblin,grey,5`);
    await setRoster(teacher, 'Ember,Dragon,red,99', 'Fern,Elf,red,1', 'Ivy,Elf,red,1', ...goblins);
    await ada.run('/war moves:1');
    await teacher.press(
      await teacher.run('/roster remove name:Ember'),
      'Change it and end the war',
    );
    const before = await pastWars(ada);
    expect(before.buttons).toEqual(['War 2']);
    await teacher.run('/class settings goblins-hunt:true');
    expect((await pastWars(ada)).text).toBe(before.text);
    const next = await ada.press(await ada.run('/war'), 'New war');
    expect(next.buttons).toContain('Play 5 public moves');
  });

  it('offers "New war" only while it is the latest', async () => {
    const { ada } = await withResult();
    const latest = await ada.press(await pastWars(ada), 'War 2');
    await ada.press(latest, 'New war');
    const old = await ada.press(await pastWars(ada), 'War 2');
    expect(old.buttons).toEqual(['Record', 'Past wars', 'Rules']);
  });
});

describe('a war that is under way', () => {
  const addTom = (teacher) => teacher.run('/roster add name:Tom type:Elf color:red age:1');

  it.each([
    ['a reset', (teacher) => teacher.run('/roster reset'), 10],
    ['an import over the samples', (teacher) => teacher.run('/roster import', 'A,Elf,red,1'), 1],
    [
      '"Remove samples"',
      async (teacher) => teacher.press(await addTom(teacher), 'Remove samples'),
      1,
    ],
  ])('is ended by %s only after a question', async (_, step, size) => {
    const { teacher, ada } = await openClass();
    await ada.run('/war moves:3');
    const question = await step(teacher);
    expectRefusal(question, 'War 1 has had 3 moves and is not over');
    expect(question.text.includes('10 creatures would be removed')).toBe(size === 1);
    expect((await ada.run('/war moves:1')).title).toBe('War 1 · move 4');
    const announced = await (await teacher.press(question, 'Start a new war')).announcement();
    expect([announced.title, announced.names().length]).toEqual(['War 2 begins', size]);
    expectRefusal(await teacher.press(question, 'Start a new war'), 'That question is over');
  });

  it('loses no creature that joined after the question', async () => {
    const { teacher } = await openClass();
    await teacher.run('/war moves:1');
    const question = await teacher.run('/roster reset');
    await addTom(teacher);
    expectRefusal(await teacher.press(question, 'Start a new war'), 'The war has changed');
  });
});
