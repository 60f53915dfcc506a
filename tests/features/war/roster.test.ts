import { expect, it } from 'vitest';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { openClass, setRoster } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';

const ROSTER = [
  'Ember,Dragon,red,99',
  'Snag,Goblin,grey,5',
  'Grub,Goblin,tan,6',
  'Fern,Elf,lime,7',
];

const END_WAR = 'Change it and end the war';

it('is hidden from players', async () => {
  const { ada } = await openClass();
  await expect(ada.run('/roster reset')).rejects.toThrow('You have no command');
});

it('adds to the running war, and offers its owner the removal of the samples', async () => {
  const { teacher, ada } = await openClass();
  await ada.run('/war moves:3');
  const added = await teacher.run('/roster add name:Old Tom type:Goblin color:tan age:7');
  expect(added.isPrivate).toBe(true);
  const next = await ada.run('/war moves:1');
  expect(next.title).toBe('War 1 · move 4');
  expectRefusal(await teacher.run('/roster add name:OLD  TOM type:Elf color:tan age:7'), 'already');
  expectRefusal(await ada.press(added, 'Remove samples'), 'whoever ran the command');
  const question = await teacher.press(added, 'Remove samples');
  const cleared = await teacher.press(question, 'Start a new war');
  expect((await cleared.announcement()).names()).toEqual(['Old Tom']);
  expectRefusal(await teacher.press(added, 'Remove samples'), 'already gone');
});

it('carries a rename into the record, and keeps a removed creature in it', async () => {
  const { teacher } = await openClass();
  await setRoster(teacher, ...ROSTER);
  const reply = await teacher.run('/war');
  await teacher.run('/roster edit name:ember new-name:Blaze');
  expect((await teacher.press(await teacher.press(reply, 'Details'), 'Record')).text).not.toContain(
    'Ember',
  );
  await teacher.press(await teacher.run('/roster remove name:Blaze'), END_WAR);
  const record = await teacher.press(
    await teacher.press(await teacher.press(reply, 'Details'), 'Record'),
    'Download',
  );
  expect(`${record.file}`).toMatch(/,Blaze,.*,falls,/);
  expectRefusal(await teacher.run('/roster edit name:Snag new-name:grub'), 'already');
  expectRefusal(await teacher.run('/roster edit name:Snag'), 'change nothing');
});

it('gives the same war for the same seed, and another without one', async () => {
  const { teacher, restart } = await openClass();
  const war = async (options) => {
    const reply = await teacher.run(`/roster reset ${options}`);
    if (reply.buttons.includes('Cancel')) await teacher.press(reply, 'Start a new war');
    return (await teacher.run('/war moves:12')).message.embeds[0].description;
  };
  const seeded = await war('seed:7');
  await restart();
  expect(await war('seed:7')).toBe(seeded);
  expect(new Set([seeded, await war('seed:8'), await war(''), await war('')]).size).toBe(4);
});

it('imports over the samples into a new war, and then merges by name into that war', async () => {
  const { teacher } = await openClass();
  const first = await teacher.run('/roster import', ROSTER.join('\n'));
  const announced = await first.announcement();
  expect([announced.title, announced.isPrivate]).toEqual(['War 2 begins', false]);
  const living = (await teacher.run('/war')).names();
  const merged = await teacher.run(
    '/roster import',
    [...ROSTER.slice(1), 'EMBER,dragon,blue,99', 'New,Elf,red,1'].join('\n'),
  );
  expect(merged.text).toContain('1 added, 1 updated, 3 unchanged');
  expect((await teacher.run('/creatures')).names()).toEqual(['EMBER', ...living.slice(1), 'New']);
});

it('asks before replacing, and acts once, on what it showed', async () => {
  const { teacher, dump } = await openClass();
  await setRoster(teacher, ...ROSTER);
  const ask = () => teacher.run('/roster import mode:replace', 'Ember,Dragon,red,99\nA,Elf,red,1');
  const before = dump().creatures;
  const cancelled = await ask();
  expect(cancelled.text).toContain('3 names would be removed: Snag, Grub, and Fern');
  await teacher.press(cancelled, 'Cancel');
  expectRefusal(await teacher.press(cancelled, 'Replace'), 'That question is over');
  expect(dump().creatures).toEqual(before);
  const stale = await ask();
  await teacher.run('/roster add name:Late type:Elf color:red age:1');
  expectRefusal(await teacher.press(stale, 'Replace'), 'has changed');
  const question = await ask();
  expect((await teacher.press(question, 'Replace')).text).toContain('War 3 begins');
  expectRefusal(await teacher.press(question, 'Replace'), 'That question is over');
});

it('imports all or nothing, and names every bad line', async () => {
  const { teacher, dump } = await openClass();
  const bad = Array.from({ length: 30 }, (_, index) => `C${index},Dargon,red,5`);
  const reply = await teacher.run('/roster import', [ROSTER[0], ...bad].join('\n'));
  expectRefusal(reply, 'line 7: "Dargon" is not a type. Did you mean Dragon?');
  expect(`${reply.file}`.trim().split('\n')).toHaveLength(30);
  expect(dump().creatures).toEqual([]);
});

it('refuses the 2,001st creature, however it comes', async () => {
  const { teacher } = await openClass();
  await setRoster(teacher, ...Array.from({ length: 2000 }, (_, n) => `C${n},Elf,red,1`));
  const limit = 'the most is 2,000';
  expectRefusal(await teacher.run('/roster add name:X type:Elf color:red age:1'), limit);
  expectRefusal(await teacher.run('/roster import', 'X,Elf,red,1'), limit);
});

it('exports what imports again unchanged, with no live formula', async () => {
  const { teacher } = await openClass();
  await setRoster(teacher, ...ROSTER, '=1+1,Dragon,@red,50', `"Zoë, ""Z""",Genie,-,0`);
  await teacher.run('/war');
  const exported = `${(await teacher.run('/roster export')).file}`;
  expect(exported).toMatch(/^\ufeffname,type,color,age,status\nEmber,Dragon,red,99,alive\n/);
  expect(exported).toContain("'=1+1,Dragon,'@red,50,alive");
  expect(exported.match(/,fallen/g)).toHaveLength(1);
  expect((await teacher.run('/roster import', exported)).text).toContain('6 unchanged');
  expect(`${(await teacher.run('/roster export')).file}`).toBe(exported);
});

it('never completes the name of a creature to remove, so a second try takes nobody else', async () => {
  const { teacher } = await openClass();
  await setRoster(teacher, 'Ash,Genie,red,1', 'Ashley,Elf,red,1', 'Snag,Goblin,red,1');
  await teacher.run('/roster remove name:Ash');
  expectRefusal(await teacher.run('/roster remove name:Ash'), 'Did you mean Ashley?');
  expect((await teacher.run('/creatures')).names()).toEqual(['Ashley', 'Snag']);
});

it.each([
  ['/roster remove name:Ember'],
  ['/roster edit name:Ember age:20'],
  ['/roster import', 'Ember,Dragon,red,20\nMoss,Elf,red,2'],
])('asks before %s ends the war', async (line, file?) => {
  const { teacher, dump } = await openClass();
  await setRoster(teacher, ...ROSTER);
  await teacher.run('/war');
  const { creatures } = dump();
  await teacher.press(await teacher.run(line, file), 'Cancel');
  expect(dump().creatures).toEqual(creatures);
  const question = await teacher.run(line, file);
  expect(question.text).toContain('War 2 would end now');
  // A creature that falls before the answer stays fallen.
  await teacher.run('/war');
  expect((await teacher.press(question, END_WAR)).text).toContain('this war is over');
  expect(dump().creatures.filter((each) => !each.is_alive)).toHaveLength(2);
});

it('keeps both Éclair and eclair usable where a roster already holds them', async () => {
  const { teacher, path, restart } = await openClass();
  await setRoster(teacher, 'Éclair,Dragon,red,99', 'Other,Elf,green,9');
  await restart({}, () => {
    const db = new (loadSqlite())(path);
    db.exec("UPDATE creatures SET name = 'eclair' WHERE name = 'Other'");
    db.close();
  });
  await teacher.run('/roster edit name:eclair age:10');
  await teacher.run('/roster import', 'Éclair,Dragon,red,100');
  expect(String((await teacher.run('/roster export')).file)).toMatch(
    /Éclair,Dragon,red,100[^]*eclair,Elf,green,10/,
  );
});
