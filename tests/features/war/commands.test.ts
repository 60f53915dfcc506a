import { describe, expect, it } from 'vitest';
import { finishWar, MINUTE, openClass, setRoster } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';

const falls = (reply) => [...reply.text.matchAll(/💥 (.*?) falls!/gu)].map(([, name]) => name);
const crowd = (size, name = (index) => `C${index}`) =>
  Array.from({ length: size }, (_, index) => {
    const type = ['Dragon', 'Elf', 'Genie', 'Goblin'][index % 4];
    return `${name(index)},${type},red,100`;
  });

async function pagesFrom(person, first) {
  const pages = [first];
  while (pages.at(-1).buttons.includes('Next'))
    pages.push(await person.press(pages.at(-1), 'Next'));
  return pages;
}

describe('/war', () => {
  it('works at once, tells each move, and keeps the fallen out across a restart', async () => {
    const { ada, restart } = await openClass();
    let living = (await ada.run('/creatures')).names();
    expect(living).toHaveLength(10);
    let reply = await ada.run('/war moves:5');
    expect([reply.title, reply.isPrivate]).toEqual(['War 1 · moves 1 to 5', false]);
    expect(reply.text.match(/^\d .* attacks /gm)).toHaveLength(5);
    for (let round = 0; round < 3; round++) {
      living = living.filter((name) => !falls(reply).includes(name));
      expect(reply.names()).toEqual(living);
      await restart();
      reply = await ada.press(reply, '5 more moves');
    }
    expect(living.length).toBeLessThan(10);
  });

  it('plays until one falls when no number is given', async () => {
    const { ada } = await openClass();
    const reply = await ada.run('/war');
    expect(falls(reply)).toHaveLength(1);
    expect(falls(await ada.press(reply, 'Until one falls'))).toHaveLength(1);
  });

  it('offers three buttons, and still answers those that it used to post', async () => {
    const { ada } = await openClass();
    expect((await ada.run('/war')).buttons).toEqual(['Until one falls', 'Why?', 'Details']);
    const reply = await ada.run('/war moves:1');
    expect(reply.buttons).toEqual(['5 more moves', 'Why?', 'Details']);
    const details = await ada.press(reply, 'Details');
    const record = await ada.press(details, 'Record');
    expect((await ada.press(record, 'Details')).text).toBe(details.text);

    const titles = {
      '1:war.record::1:1': 'The record of war 1',
      '1:war.creatures::1:1': 'The creatures of war 1',
      '1:war.results:': 'Past wars',
      '1:war.until::1:fate': 'War 1 · move',
    };
    for (const [id, title] of Object.entries(titles)) {
      const posted = { ...reply.parts[0], custom_id: id };
      reply.message.components = [{ type: 1, components: [posted] }];
      expect((await ada.use(reply, posted)).title).toContain(title);
    }
  });

  it('says so when 1,000 moves defeat nobody, and when the gear allows no kill', async () => {
    const { teacher } = await openClass();
    const young = Array.from({ length: 1998 }, (_, index) => `D${index},Dragon,red,1`);
    await setRoster(teacher, 'G,Genie,blue,5', 'E,Elf,green,5', ...young);
    const long = await teacher.run('/war');
    expect(long.text).toMatch(/\nNobody falls this time[^]*998 more moves/);
    expect(long.text).toContain('Nobody was defeated in 1,000 moves');
    const hopeless = await teacher.run('/war gear:never');
    expect(hopeless.text).toContain('no genie would have a wand');
    expect((await teacher.press(hopeless, 'Until one falls')).title).toContain('moves 1001 to');
  });

  it('names the winners at the end, starts one new war, and keeps the last ten results', async () => {
    const { teacher, ada, ben } = await openClass();
    await setRoster(teacher, 'Ember,Dragon,red,99', 'Snag,Goblin,grey,5');
    const end = await finishWar(teacher);
    expect(end.text).toMatch(/^.*\n👑 👺 Snag is the champion of war 2!/);
    expect(end.list('Most kills')).toEqual(['Ember (1 kill)']);
    expect(end.names()).toEqual(['Ember']);
    const [first, second] = await Promise.all([
      ada.press(end, 'New war'),
      ben.press(end, 'New war'),
    ]);
    expect(first.names()).toEqual(['Ember', 'Snag']);
    expectRefusal(second, 'already running');
    for (let war = 0; war < 11; war++) await ada.press(await finishWar(teacher), 'New war');
    await teacher.run('/roster reset');
    const results = await ada.press(await ada.run('/creatures'), 'Past wars');
    const pages = await pagesFrom(ada, results);
    const wars = pages.flatMap(({ buttons }) => buttons.filter((each) => each.startsWith('War')));
    expect(wars).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 4].map((n) => `War ${n}`));
    expect((await ada.press(pages.at(-1), 'War 4')).names('Fallen')).toEqual(['Snag']);
    expectRefusal(await ada.press(end, 'Why?'), 'no longer kept');
    expectRefusal(await ada.press(first, 'Play 5 public moves'), 'War 3 is over');
  });

  it('ends clearly with two dragons, one creature or none', async () => {
    const { teacher, ada } = await openClass();
    const change = await setRoster(teacher, 'A,Dragon,red,99', 'B,Dragon,red,99');
    expect(change.text).toContain('⚠️ Nobody on this roster can kill');
    expect((await ada.run('/war')).text).toContain('Nobody on this roster can kill');
    await teacher.run('/roster remove name:A');
    expect((await ada.run('/war moves:5')).text).toContain('this roster has one');
    await teacher.run('/roster remove name:B');
    expect((await ada.run('/war gear:ask')).text).toContain('this roster has none');
    expect((await ada.run('/creatures')).text).toContain('/roster add');
  });

  it('explains each move privately, by its method', async () => {
    const { teacher, ada } = await openClass();
    await setRoster(teacher, 'A,Dragon,red,99', 'B,Dragon,red,99', ...crowd(4));
    const why = await ada.press(await ada.run('/war moves:20'), 'Why?');
    const pages = await pagesFrom(ada, why);
    expect(pages.every((page) => page.isPrivate && page.message.id === why.message.id)).toBe(true);
    const raw = pages.map((page) => page.raw).join();
    expect(raw).toContain('`Dragon.die()` overrides `MagicalCreature.die()`');
  });

  it('reaches every survivor and every fall of the largest roster with the worst names', async () => {
    const { teacher } = await openClass({ step: 1000 });
    const name = (index) => `${index}`.padStart(40, '_');
    await setRoster(teacher, ...crowd(2000, name));
    let reply;
    for (let run = 0; run < 6; run++) reply = await teacher.run('/war moves:1000');
    await teacher.press(reply, 'Why?');
    let page = await teacher.press(reply, 'Details');
    const [living, fallen] = [page.names(), page.names('Fallen')];
    while (page.buttons.includes('Next')) {
      page = await teacher.press(page, 'Next');
      living.push(...page.names());
      fallen.push(...page.names('Fallen'));
    }
    expect(new Set([...living, ...fallen]).size).toBe(2000);
    const record = await teacher.press(
      await teacher.press(await teacher.press(reply, 'Details'), 'Record'),
      'Last',
    );
    expect(record.text).toContain('6000 ');
    const rows = `${(await teacher.press(record, 'Download')).file}`.trim().split('\n').slice(1);
    expect(rows.filter((row) => row.includes(',falls,'))).toHaveLength(fallen.length);
    expect(rows.filter((row) => parseInt(row) > 1000)).toHaveLength(5000);
    expect(rows.filter((row) => parseInt(row) <= 1000 && !row.includes(',falls,'))).toEqual([]);
  });

  it('says "blocked" only when the victim refuses to die', async () => {
    const { teacher } = await openClass();
    await setRoster(teacher, 'Spark,Dragon,gold,12', ...crowd(4), 'Mirage,Genie,red,5');
    const results = new Map();
    for (let seed = 0; seed < 16; seed++) {
      const reset = await teacher.run(`/roster reset seed:${seed}`);
      if (reset.buttons.includes('Cancel')) await teacher.press(reset, 'Start a new war');
      const reply = await teacher.run('/war moves:5');
      const why = await pagesFrom(teacher, await teacher.press(reply, 'Why?'));
      const { file } = await teacher.press(
        await teacher.press(await teacher.press(reply, 'Details'), 'Record'),
        'Download',
      );
      const rows = `${file}`
        .trim()
        .split('\n')
        .slice(1)
        .map((row) => row.split(','));
      for (const row of rows) results.set(`${row[6]} ${row[7]}`.trim(), row[5]);
      const expected = rows
        .map((row) => ({ blocked: 'Blocked', failed: 'fails' })[row[5]])
        .filter(Boolean);
      for (const text of [reply.text, why.map((page) => page.text).join()])
        expect(text.match(/Blocked|fails/g) ?? []).toEqual(expected);
    }
    expect(Object.fromEntries(results)).toEqual({
      'MagicalCreature.die()': 'falls',
      'Dragon.die() I am a dragon - nobody gets to kill me !': 'blocked',
      'Elf.die() My shield protects me !': 'blocked',
      'MagicalCreature.kill() I do not have the license to kill': 'failed',
      'Dragon.kill() I am too young to kill !': 'failed',
      'Genie.kill() I cannot kill without my wand !': 'failed',
      'Genie.kill() I spare my fellow genies !': 'failed',
    });
  });

  it('keeps servers apart', async () => {
    const other = makeGuild(1);
    const { teacher, people } = await openClass({ guilds: [makeGuild(), other] });
    await setRoster(teacher, ...crowd(4));
    await finishWar(teacher);
    expect((await people(other).ada.run('/creatures')).names()).toHaveLength(10);
  });
});

describe('gear:ask', () => {
  async function askAboutWand() {
    const room = await openClass();
    await setRoster(room.teacher, 'Zephyr,Genie,blue,5', 'Fern,Elf,green,5');
    return { ...room, question: await room.ada.run('/war gear:ask') };
  }

  it('asks for the wand and then the shield, across a restart, over one message', async () => {
    const { ada, question, restart } = await askAboutWand();
    expect(question.text).toContain('Give Zephyr a wand?');
    expect(question.names()).toEqual(['Zephyr', 'Fern']);
    await restart();
    const shield = await ada.press(question, 'Give');
    expect(shield.text).toContain('Give Fern a shield?');
    expectRefusal(await ada.press(question, 'Give'), 'That question is over');
    const end = await ada.press(shield, 'Refuse');
    expect(end.text).toMatch(/Zephyr \(wand\) attacks 🧝 Fern \(no shield\). 💥 Fern falls!/u);
    expect(end.message.id).toBe(question.message.id);
  });

  it('keeps a shield that was given', async () => {
    const { ada, question, dump } = await askAboutWand();
    const shieldOfFern = () => dump().creatures.findLast(({ name }) => name === 'Fern').has_gear;
    const shield = await ada.press(question, 'Give');
    expect(shieldOfFern()).toBe(0);
    await ada.press(shield, 'Give');
    expect(shieldOfFern()).toBe(1);
  });

  it("is the asker's for a minute, and then anyone's", async () => {
    const { ada, ben, question, wait } = await askAboutWand();
    expectRefusal(await ben.press(question, 'Give'), 'Ada has a minute');
    expectRefusal(await ben.run('/war moves:1'), 'Ada has a minute');
    wait(MINUTE / 2);
    await ada.run('/war gear:ask');
    wait(MINUTE / 2);
    expect((await ben.press(question, 'Let a coin decide')).text).toContain('Give Fern a shield?');
  });

  it('cannot be held for more than five minutes by answering slowly', async () => {
    const room = await askAboutWand();
    let { question } = room;
    for (let answer = 0; answer < 6; answer++) {
      room.wait(0.9 * MINUTE);
      question = await room.ada.press(question, 'Give');
    }
    expect((await room.ben.run('/war moves:1')).isPrivate).toBe(false);
  });

  it('lets the next command carry on when nobody answers', async () => {
    const { ada, ben, question, wait } = await askAboutWand();
    wait(MINUTE);
    expect((await ben.run('/war moves:1 gear:never')).text).toContain('Zephyr (no wand) attacks');
    expectRefusal(await ada.press(question, 'Give'), 'That question is over');
  });

  it('drops the question when its creature is removed', async () => {
    const { teacher, ada, question } = await askAboutWand();
    await teacher.press(await teacher.run('/roster remove name:Fern'), 'Change it and end the war');
    expectRefusal(await ada.press(question, 'Give'), 'That question is over');
  });
});

describe('/creatures', () => {
  it('shows a card by name, in any case, and suggests the nearest', async () => {
    const { ada } = await openClass();
    const card = await ada.run('/creatures name:EMBER');
    expect(card.text).toContain(
      'My name is Ember I am a red Dragon I am 120 years old I breathe fire',
    );
    expect([card.list('State'), card.list('Kills')]).toEqual([['Alive'], ['0']]);
    expectRefusal(await ada.run('/creatures name:Embr'), 'Did you mean Ember?');
  });

  it('writes nothing, and neither does autocomplete', async () => {
    const { ada, dump } = await openClass();
    await ada.run('/creatures');
    expect(await ada.suggestions('/creatures name:thun')).toEqual([
      { name: 'Old Thunder', value: 'Old Thunder' },
    ]);
    expect(Object.values(dump()).flat()).toEqual([]);
  });

  it('offers at most 25 choices, for a space too', async () => {
    const { teacher } = await openClass();
    await setRoster(teacher, ...crowd(26));
    expect(await teacher.suggestions('/creatures name: ')).toHaveLength(25);
  });
});

it('names every survivor of a class of thirty, before it tells every move', async () => {
  const { teacher, ada } = await openClass();
  const names = Array.from({ length: 28 }, (_, index) => `Wyrm ${index + 1}`);
  const mortals = ['Fern,Elf,green,9', 'Snag,Goblin,grey,9'];
  await setRoster(teacher, ...names.map((name) => `${name},Dragon,red,99`), ...mortals);
  expect((await ada.run('/war moves:5 gear:always')).names()).toEqual(
    expect.arrayContaining([...names, 'Fern']),
  );
});

it('keeps the survivors within a field, however narrow their names are', async () => {
  const { teacher, ada } = await openClass();
  const names = Array.from({ length: 39 }, (_, index) => `${'e\u0316\u0317'.repeat(12)}${index}`);
  await setRoster(teacher, ...names.map((name) => `${name},Dragon,red,99`), 'Fern,Elf,green,9');
  expect((await ada.run('/war moves:1')).text).toMatch(/and \d+ more/);
});
