import { beforeAll, describe, expect, it } from 'vitest';
import { trialFighter } from '../../../src/features/war/types/engine/trials.js';
import { withReferee } from '../../../src/features/war/types/step-referee.js';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { DAY, finishWar, openClass, setRoster } from '../../support/class.js';
import { dying, killing, typeClass } from '../../support/creature-types.js';
import { expectRefusal } from '../../support/people.js';

const golem = (lives, cry = 'Crack') =>
  typeClass(
    'Golem',
    'MagicalCreature',
    'int hits;',
    dying(`System.out.println("${cry}"); if (++hits == ${lives}) super.die();`),
  );
const withoutLog = (tables) => ({ ...tables, handled_interactions: [] });

// On a busy machine the engine's first start takes so long that a public reply would be deferred.
beforeAll(async () => {
  for (;;) {
    try {
      return void withReferee('warm', (referee) => referee.describe(trialFighter('Troll')));
    } catch (busy) {
      await busy.whenFree();
    }
  }
}, 60_000);

describe('the shipped types', () => {
  it('join with one tap, export and import, and play the same across a restart', async () => {
    const { teacher, ada, dump, restart } = await openClass();
    await teacher.press(await teacher.run('/roster type'), 'Add one of each');
    expectRefusal(
      await teacher.run('/roster add name:X type:Vampyre color:red age:1'),
      'Did you mean Vampire?',
    );
    const file = `${(await teacher.run('/roster export')).file}`;
    expect(file).toContain('Solara,Phoenix');
    await setRoster(teacher, file);
    const movesOf = (number) =>
      dump()
        .war_moves.filter(({ war }) => war === number)
        .map((move) => ({ ...move, war: 0 }));
    await teacher.run('/roster reset seed:4');
    await finishWar(teacher);
    await teacher.run('/roster reset seed:4');
    const first = await ada.run('/war moves:30');
    expect(first.selects[0].options[0].description).toMatch(/chance not known · \d+ points/);
    await restart();
    await finishWar(teacher);
    expect(movesOf(4)).toEqual(movesOf(3));
  });

  it('speak, show the lines that ran, and never show the homework', async () => {
    const { teacher, ada } = await openClass();
    await setRoster(teacher, 'Ember,Dragon,red,99', 'Rock,trolls,grey,5');
    const card = await ada.run('/creatures name:Rock');
    expect(card.text).toMatch(/class Troll\s+extends[^]*I am a grey Troll/);
    const end = await ada.run('/war moves:100');
    expect(end.text).toMatch(/Rock is the champion of war 2[^]*Troll nap now/);
    let why = await ada.press(end, 'Why?');
    let all = why.text;
    while (why.buttons.includes('Next')) all += (why = await ada.press(why, 'Next')).text;
    expect(all).toMatch(/Dragon.kill\(\)\s+↳ Troll.die\(\)[^]*hurt = true;/);
    expect(all).not.toMatch(/alive = false|getAge\(\) < 40/);
  });

  it('pay every prediction alike', async () => {
    const { teacher, ada } = await openClass();
    await setRoster(teacher, 'Ember,Dragon,red,99', 'Rock,Troll,grey,5', 'Snag,Goblin,grey,5');
    for (const name of ['Rock', 'Snag'])
      expect((await ada.run(`/predict creature:${name}`)).text).toMatch(/not known[^]*6 points/);
    expectRefusal(await ada.run('/predict creature:Ember'), 'Nobody here can defeat');
  });
});

describe('a champion', () => {
  it('is not named for a war that an earlier release ended', async () => {
    const { teacher, ada, restart, path } = await openClass();
    await setRoster(teacher, 'Ember,Dragon,red,99', 'Snag,Goblin,grey,5');
    await finishWar(teacher);
    await restart(undefined, () => {
      new (loadSqlite())(path).exec('UPDATE wars SET result_json = NULL, is_finished = 0').close();
    });
    await teacher.run('/class settings goblins-hunt:true');
    const end = await ada.run('/war');
    expect([end.list('Last to fall'), end.text.includes('champion')]).toEqual([['Snag'], false]);
  });

  it('has a picture, a line in Past wars, and one in the next daily post', async () => {
    const { teacher, ada, wait, sendPosts, postsIn } = await openClass();
    await teacher.run('/class settings time-zone:UTC');
    await teacher.run('/class schedule time:08:00');
    await setRoster(teacher, 'Ember,Dragon,red,99', 'Snag,Goblin,grey,5');
    const end = await finishWar(teacher);
    expect(Object.keys(end.files)).toEqual(['champion.jpg']);
    const past = await ada.press(await ada.run('/creatures'), 'Past wars');
    wait(DAY);
    await sendPosts();
    expect(past.text).toContain('👑 👺 Snag');
    for (const { text } of [end, postsIn(ada.seat.channel.id).at(-1)])
      expect(text).toContain('Snag is the champion of war 2');
  });
});

describe('/roster type', () => {
  it('refuses a bad class with its line, and changes nothing', async () => {
    const { teacher, dump } = await openClass();
    await teacher.run('/roster type', golem(3));
    const before = withoutLog(dump());
    expectRefusal(await teacher.run('/roster type', golem(3).replace('hits;', 'hits')), /Line 3/i);
    expectRefusal(
      await teacher.run('/roster type', typeClass('Golem', 'Elf', killing('other.setAge(0);'))),
      /Line 3[^]*only by calling/i,
    );
    expectRefusal(await teacher.run('/roster type', golem(3) + ' '.repeat(4000)), '4,000');
    expect(withoutLog(dump())).toEqual(before);
  });

  it('keeps a typed class that it refuses, so that it can be mended', async () => {
    const { teacher } = await openClass();
    const form = await teacher.press(await teacher.run('/roster type'), 'New type');
    const refused = await teacher.submit(form, { code: 'class Golem {' });
    const again = await teacher.press(refused, 'Fix it');
    expect(again.modal.values.code).toBe('class Golem {');
    expect((await teacher.submit(again, { code: golem(3) })).text).toMatch(
      /survives 2 attacks[^]*Added the type Golem/,
    );
  });

  it('applies a change from the next war, and rewrites no record', async () => {
    const { teacher, ada } = await openClass();
    await teacher.run('/roster type', golem(2, '@everyone [x](y)'));
    await setRoster(teacher, 'Ember,Dragon,red,99', 'Clay,golem,grey,5');
    expect((await teacher.run('/roster type', golem(1, 'Thud'))).text).toContain(
      'from the next war',
    );
    const end = await ada.run('/war moves:100');
    expect([end.text.includes('[x](y)'), end.raw.includes('[x](y)')]).toEqual([true, false]);
    const why = (await ada.press(end, 'Why?')).text;
    await ada.press(end, 'New war');
    expect((await ada.run('/war moves:100')).text).toContain('Thud');
    expect((await ada.press(end, 'Why?')).text).toBe(why);
  });

  it('asks before it removes a type and its creatures', async () => {
    const { teacher, ada } = await openClass();
    await teacher.press(await teacher.run('/roster type', golem(3)), 'Add one to the war');
    const question = await teacher.press(await teacher.run('/roster type name:golem'), 'Remove');
    expect(question.text).toContain('1 creature would be removed: Golem');
    expect(await ada.suggestions('/creatures name:Golem')).toHaveLength(1);
    await teacher.press(question, 'Remove');
    expect(await ada.suggestions('/creatures name:Golem')).toEqual([]);
    expectRefusal(await teacher.run('/roster type name:golem'), 'no type called');
  });

  it('holds 50 types', async () => {
    const { teacher } = await openClass({ step: 1000 });
    const add = (number) => teacher.run('/roster type', typeClass(`Imp${number}`, 'Goblin'));
    for (let number = 0; number < 50; number++) await add(number);
    expectRefusal(await add(50), 'which is the most');
    expect(
      (await teacher.press(await teacher.run('/roster type'), 'Last')).selects[0].options,
    ).toHaveLength(8);
  });

  it('answers 1,000 moves of a class that uses its whole budget', async () => {
    const { teacher, dump } = await openClass();
    await teacher.run(
      '/roster type',
      typeClass('Spinner', 'Goblin', 'int n;', killing('while (true) n++;')),
    );
    await setRoster(teacher, ...Array.from({ length: 20 }, (_, id) => `S${id},Spinner,red,1`));
    await teacher.run('/war moves:1000');
    expect(dump().war_moves.filter(({ rule }) => rule === 'stumble')).toHaveLength(1000);
  });
});

describe('an invention', () => {
  async function offered(type = 'Golem', name = 'Clay') {
    const room = await openClass();
    const { ada } = room;
    const starters = await ada.press(await ada.run('/workshop'), 'Invent a creature');
    const form = await ada.press(await ada.choose(starters, '🧌 Troll'), 'Change it');
    expect(form.modal.values.code).toContain('class MyTroll');
    const desk = await ada.submit(form, { code: golem(3, 'Secret').replaceAll('Golem', type) });
    const fought = await ada.press(desk, 'Private war');
    expect([fought.isPrivate, fought.text]).toEqual([true, expect.stringContaining('Champion')]);
    const offer = await ada.press(await ada.press(fought, 'My invention'), 'Offer it');
    return { ...room, desk: await ada.submit(offer, { name }) };
  }

  it('is private until staff accept it, and goes with its author', async () => {
    const { teacher, ada, ben, desk, dump } = await offered();
    expect(desk.buttons).not.toContain('Offer it');
    const unknown = await teacher.run('/roster add name:X type:Golem color:red age:1');
    expectRefusal(unknown, 'not a type');
    expect((await teacher.press(unknown, unknown.buttons[0])).text).toContain('Golem');
    expect((await teacher.run('/today')).text).toContain('offered 1 new type');
    const read = await teacher.choose(await teacher.run('/roster type'), 'Golem');
    expect(read.text).toMatch(/Secret[^]*survives 2[^]*Ada offers/);
    expect((await (await teacher.press(read, 'Accept')).announcement()).text).toContain(
      'invented by Ada',
    );
    expect((await ben.run('/creatures name:Clay')).text).toContain('invented by Ada');
    await finishWar(teacher);
    await teacher.run('/roster reset');
    await ben.run('/creatures');

    const question = await ada.run('/privacy delete');
    await ada.use(question, question.parts[0]);
    expect(JSON.stringify(dump())).not.toMatch(/Secret|Ada/);
    expect(await ben.suggestions('/creatures name:Clay')).toEqual([]);
    expect((await finishWar(teacher)).text).toContain('champion of war 2');
  });

  it('cannot take the name of a creature in the war', async () => {
    const { desk, dump } = await offered('Golem', 'ember');
    expectRefusal(desk, 'already has a creature called "Ember"');
    expect(dump().creature_classes).toEqual([]);
  });

  it('opens by its name, even if that is what a language calls a shipped type', async () => {
    const { teacher } = await offered('Ritter');
    expect((await teacher.run('/roster type name:Ritter')).text).toContain('Ada offers');
    expect((await teacher.run('/roster type name:Caballero')).text).toContain('class Knight');
  });

  it('can be declined, and its author keeps the draft', async () => {
    const { teacher, ada, dump } = await offered();
    const read = await teacher.run('/roster type name:Golem');
    const stale = await teacher.run('/roster type name:Golem');
    await teacher.press(read, 'Decline');
    expectRefusal(await teacher.press(stale, 'Accept'), 'no longer open');
    const desk = await ada.press(await ada.run('/workshop'), 'Invent a creature');
    expect([desk.text, dump().creature_classes]).toEqual([expect.stringContaining('declined'), []]);
    expect((await ada.press(desk, 'Edit')).modal.values.code).toContain('Secret');
  });
});
