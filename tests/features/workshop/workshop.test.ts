import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { gapsOf, solutionOf } from '../../../src/features/workshop/tasks/task.js';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { Threads } from '../../../src/platform/threads.js';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';
import { TASKS } from './support.js';

const taskNamed = (name) => TASKS.find((each) => each.name === name).task;
const GOLEM = solutionOf(taskNamed('golem'));
const OGRE = readFileSync('data/java/first-task.java', 'utf8');

async function editor(person, task) {
  const card = await person.run(`/workshop task:${task}`);
  return person.use(card, card.partFor('workshop.type'));
}

async function type(person, task, code) {
  return person.submit(await editor(person, task), { code });
}

/** Picks these lines from a task's menus, in their order, and runs the tests. */
async function pick(person, card, lines) {
  let seen = await person.use(card, card.partFor('workshop.menus'));
  for (const [gap, line] of lines.entries()) {
    const label = `${'①②③④'[gap]} ${line}`;
    const isOffered = seen.selects[0].options.some((option) => option.label === label);
    if (isOffered) seen = await person.choose(seen, label);
  }
  return person.press(seen, 'Run the tests');
}

const rightLines = (task) => gapsOf(task).map(({ right }) => right);

it('leads through all 28 tasks by menus', async () => {
  const { ada, wait } = await openClass({ step: 2000 });
  let card = await ada.press(await ada.run('/workshop'), 'Open it');
  for (const { task } of TASKS) {
    const verdict = await pick(ada, card, rightLines(task));
    expect(verdict.text).toMatch(/All tests pass.*10 points/);
    expect((await ada.press(verdict, 'Solution')).raw).toContain(solutionOf(task));
    wait(DAY);
    if (task.name !== 'egg') card = await ada.press(verdict, 'Next task');
  }
  const list = await ada.run('/workshop');
  expect([list.title, list.isPrivate]).toEqual(['Workshop · 28 of 28 passed', true]);
  expect((await ada.run('/today')).text).not.toContain('/workshop');
}, 120_000);

it('pays 10 for menus and 20 in all for typing, once, and counts no day for credit', async () => {
  const { ada, ben, teacher } = await openClass();
  const card = await ada.run('/workshop task:golem');
  const picked = await pick(ada, card, rightLines(taskNamed('golem')));
  const form = await ada.press(picked, 'Type it');
  expect(form.modal.values.code).toMatch(/^\/\/ Write Golem.*\n\nclass Golem {\n\n}$/);
  expect((await ada.submit(form, { code: GOLEM })).text).toContain('10 points');
  expect((await type(ada, 'golem', GOLEM)).text).toContain('earns none now');
  expect((await ben.run('/workshop', GOLEM)).text).toContain('20 points');
  const rows = `${(await teacher.run('/class report')).file}`.trim().split('\n');
  expect(rows.map((row) => row.split(',').slice(3).join())).toEqual([
    'days_active,games,points,tasks_passed',
    '0,0,20,1',
    '0,0,20,1',
  ]);
});

it('asks for one line at a time, and then lets any be changed', async () => {
  const { ada } = await openClass();
  let seen = await ada.press(await ada.run('/workshop task:golem'), 'Pick lines');
  const asked = [];
  for (let step = 0; step < 4; step++) {
    asked.push(...seen.selects.map(({ placeholder }) => placeholder));
    seen = await ada.choose(seen, seen.selects[0].options.at(-1).label);
  }
  expect(asked).toEqual(['Pick line ①', 'Pick line ②', 'Pick line ③', 'Change a line']);
  expect(seen.selects[0].options).toHaveLength(7);
});

describe('a failure', () => {
  it('keeps a long trace behind a button, until the answer changes', async () => {
    const { ada } = await openClass();
    const seen = await type(
      ada,
      'wisp',
      `class Wisp { Wisp(String n, int g) { } void f(int n) { }
      String show() { for (int i = 0; i < 11; i++) f(i); return "?"; } }`,
    );
    expect(seen.text).not.toContain('f(10)');
    expect((await ada.press(seen, 'All methods')).text).toContain('f(10)');
    await type(ada, 'wisp', 'class Wisp {');
    expectRefusal(await ada.press(seen, 'All methods'), 'has changed');
  });

  it('shows the first failing test, the calls, the line and the belief, and then a hint', async () => {
    const { ada } = await openClass();
    let seen = await pick(ada, await ada.run('/workshop task:basilisk'), []);
    expect(seen.title).toBe('Test 2 of 3 fails');
    expect(seen.text).toMatch(/s\.bite\(r\);[^]*Snake\.bite[^]*should print 6, but it prints 9/);
    expect(seen.text).toMatch(/your line 3\s+java\svoid bite\(Rat p\) {\s+💡 .*does not override/);
    expect(seen.buttons).not.toContain('Hint');
    seen = await pick(ada, await pick(ada, seen, []), []);
    expect((await ada.press(seen, 'Hint')).text).toContain('it is an overload');
  });

  it('names its cause', async () => {
    const { ada } = await openClass({ step: 2000 });
    const wisp = (body) => `class Wisp { Wisp(String n, int g) { }\nString show() { ${body} } }`;
    const causes = [
      [wisp('return "a"'), /cannot run yet\sLine 2/],
      [wisp('return "flick3";'), /only in spaces[^]*/],
      [wisp('System.out.print("Flick 3"); return "";'), /prints the answer itself/],
      [wisp('System.out.print("\\ue000Flick 3\\n\\ue001"); return "";'), /Test 1 of 2 fails/],
      [wisp('return "" + (Wisp) new Object();'), /should print Flick 3[^]*to class Wisp\n/],
      [wisp('return "Flick 3";'), /Test 2 of 2 fails/],
      [wisp('while (true) { }'), /But it stops[^]*your line 2/],
      [wisp('return "" + 1 / 0;'), /ArithmeticException[^]*your line 2/],
      [wisp('return "```@everyone";'), /Test 1 of 2 fails/],
      ['class Wisp { }', /does not compile with your class/],
      [`${wisp('return "";')}\nSystem.out.println("Flick 3");`, /cannot run yet\sLine 3/],
      [`${wisp('return "";')} class System { }`, /their own System/],
    ];
    for (const [code, cause] of causes) {
      const seen = await type(ada, 'wisp', code);
      expect(seen.text).toMatch(cause);
      expect(seen.raw).not.toContain('```@');
    }
    const replacing = [
      ['golem', `${GOLEM} class MagicalCreature { }`, 'MagicalCreature'],
      ['owl', 'class Owl extends Bird { } class Bird { }', 'Bird'],
    ];
    for (const [task, code, name] of replacing) {
      expect((await type(ada, task, code)).text).toContain(`their own ${name}`);
    }
  });

  it('is not caused by a note that the student prints, or by a phone', async () => {
    const { ada } = await openClass();
    const noisy = GOLEM.replace('hits++;', 'hits++; System.out.println(“hit”);');
    expect((await type(ada, 'golem', noisy)).text).toContain('All tests pass');
  });
});

describe('a draft', () => {
  const draftOf = async (person) => (await editor(person, 'golem')).modal.values.code;

  it('outlasts a restart, the menus and a wrong file', async () => {
    const { ada, ben, restart } = await openClass();
    await type(ada, 'golem', 'class Golem { oops');
    await pick(ada, await ada.run('/workshop task:golem'), rightLines(taskNamed('golem')));
    expectRefusal(await ada.run('/workshop task:golem', 'class Imp { }'), /called Golem/);
    expectRefusal(await ada.run('/workshop', 'class Imp { }'), /no class that a task asks for/);
    await restart();
    expect(await draftOf(ada)).toBe('class Golem { oops');
    expect(await draftOf(ben)).not.toContain('oops');
  });

  it.each([
    ['/class pause minutes:10', /paused/],
    ['/class course part:workshop opens:never', /Workshop/],
    ['/class course part:overriding opens:never', /Overriding/],
  ])('is kept, and earns nothing, after %s', async (command, reason) => {
    const { ada, teacher, dump } = await openClass();
    const form = await editor(ada, 'golem');
    await teacher.run(command);
    const seen = await ada.submit(form, { code: GOLEM });
    expectRefusal(seen, reason);
    expect(seen.text).toContain('Your code is kept');
    expect(dump()).toMatchObject({
      workshop_work: [{ draft: GOLEM, passed_by: null }],
      points: [],
    });
  });

  it('is kept when the engine fails', async () => {
    const { ada, logs } = await openClass({ expectsFaults: true });
    const run = vi.spyOn(Threads.prototype, 'run').mockRejectedValueOnce(new Error('Gone'));
    const seen = await type(ada, 'golem', GOLEM);
    run.mockRestore();
    expect((await ada.press(seen, 'Edit my code')).modal.values.code).toBe(GOLEM);
    expect(logs).toHaveLength(1);
  });

  it('comes back as a file if no modal can hold it', async () => {
    const { ada } = await openClass();
    const long = `${GOLEM}\n// ${'x'.repeat(4000)}`;
    await ada.run('/workshop', long);
    const seen = await editor(ada, 'golem');
    expect(seen.files).toEqual({ 'draft.java': long });
    expect((await ada.press(seen, 'Type it afresh')).modal.values.code).toContain('class Golem {');
  });
});

it('lists only the tasks of open topics', async () => {
  const { ada, teacher } = await openClass();
  await teacher.run('/class course part:objects opens:never');
  expect((await ada.run('/workshop')).text).toMatch(/0 of 26[^]*next one: A witch's toads/);
  expect(await ada.suggestions('/workshop task:wisp')).toEqual([]);
  expectRefusal(await ada.run('/workshop task:wisp'), /Objects/);
  expectRefusal(await ada.run('/workshop task:nothing'), /No task is called "nothing"/);
});

it('tells staff of a task once five members have tried it', async () => {
  const { teacher, students } = await openClass({ guilds: [makeGuild(0, 5)] });
  const frail = GOLEM.replace('>= 3', '>= 2');
  const answers = [frail, frail, frail, 'class Golem {', GOLEM];
  for (const [index, student] of students.entries()) {
    expect((await teacher.run('/class insight')).text).not.toContain('golem');
    await student.run('/workshop', answers[index]);
  }
  await students[0].run('/workshop', GOLEM);
  const insight = await teacher.run('/class insight');
  expect(insight.text).toContain(
    'A golem of stone: 5 tried, 2 passed. Test 1 stopped the most (3).',
  );
  expect((await teacher.press(insight, 'Class results')).text).toContain('g.die();');
});

describe("a teacher's task", () => {
  it('is shown, offered first, solved both ways and removed', async () => {
    const { teacher, ada, ben } = await openClass();
    const preview = await teacher.run('/class content', OGRE);
    expect(preview.text).toMatch(/class Imp[^]*Write Ogre[^]*Test 1 expects: eek!/);
    const card = await ada.press(await ada.run('/workshop'), 'Open it');
    const picked = await pick(ada, card, ['String cry() {', 'return super.cry() + "!";']);
    expect(picked.text).toContain('All tests pass');
    const code = 'class Ogre extends Imp { String cry() { return "eek!"; } }';
    expect((await ada.run('/workshop', code)).text).toContain('All tests pass');

    const form = await editor(ben, 'Loud ogre');
    await teacher.press(await teacher.press(preview, 'Remove'), 'Remove');
    const late = await ben.submit(form, { code });
    expect([late.text, late.files]).toEqual([
      expect.stringContaining('removed'),
      { 'draft.java': code },
    ]);
  });

  it('can be edited where the server holds both Éclair and eclair', async () => {
    const { teacher, path, dump } = await openClass();
    const named = (name) => OGRE.replace('Loud ogre', name);
    await teacher.run('/class content', named('Éclair'));
    const preview = await teacher.run('/class content', named('Other'));
    const db = new (loadSqlite())(path);
    db.exec("UPDATE workshop_tasks SET name = 'eclair' WHERE name = 'Other'");
    db.close();
    const code = named('eclair').replace('Write Ogre', 'Make Ogre');
    const edited = await teacher.submit(await teacher.press(preview, 'Edit'), { code });
    expect(edited.text).toContain('Make Ogre');
    expect(dump().workshop_tasks.map(({ name }) => name)).toEqual(['Éclair', 'eclair']);
  });

  it('must print what the solution prints, from where the solution does', async () => {
    const { teacher, ada } = await openClass();
    const ogre = (body) => `class Ogre { int cry() { ${body} } }`;
    const solution = ogre('System.out.println("roar"); return 1;');
    const test = 'System.out.println(new Ogre().cry());';
    await teacher.run(
      '/class content',
      `// task: O\n// Do.\n// solution\n${solution}\n// test\n${test}`,
    );
    expect((await ada.run('/workshop', ogre('return 1;'))).title).toBe('Test 1 of 1 fails');
    expect((await ada.run('/workshop', solution)).text).toContain('All tests pass');
  });

  it('is refused with the cause', async () => {
    const { teacher, dump } = await openClass({ step: 2000 });
    const printing = (what) => OGRE.replace('println(a.cry())', `println(${what})`);
    const causes = [
      [OGRE.replace('Loud ogre', ''), /needs a name/],
      [OGRE.replace('overriding', 'ogres'), /"ogres" is not a topic/],
      [OGRE.replace(/\/\/ Write.*\n/, ''), /what students should do/],
      [OGRE.replace('// given\n', ''), /"class Imp {" belongs to no part/],
      [OGRE.replace('// test\n', ''), /needs a line \/\/ test/],
      [OGRE.replace('"!";\n', '"!"; // wrong: return "";\n'), /line of its own/],
      [OGRE.replace('"eek";', '"eek"'), /stops at "String cry/],
      [OGRE.replace('cry(int n)', 'cry( )'), /"String cry\( \) {" passes every test/],
      [`${OGRE}// starter\nclass Ogre extends Imp { String cry() { return "eek!"; } }`, /already/],
      [`${OGRE}// test\nint n = 1;`, /Test 2 prints nothing/],
      [`${OGRE}// test: does not compile\nint n = 1;`, /Test 2 says/],
      [printing('a.cry() + Math.random()'), /run to run/],
      [printing('a.cry() + a'), /run to run/],
      [printing(`"${'x'.repeat(600)}"`), /Too long: a test/],
    ];
    for (const [file, cause] of causes)
      expectRefusal(await teacher.run('/class content', file), cause);
    expect(dump().workshop_tasks).toEqual([]);
  });

  it('has a menu for each gap where one cannot hold all its lines', async () => {
    const { teacher, ada } = await openClass();
    const wrong = [1, 2, 3, 4, 5, 6, 7].map((n) => `// ${n === 1 ? 'fault' : 'wrong'}: n += ${n};`);
    const gaps = ['n += 0;', ...wrong, ''].join('\n').repeat(4);
    const solution = `class Sum { int f() { int n = 0;\n${gaps}return n; } }`;
    const test = 'System.out.println(new Sum().f());';
    await teacher.run(
      '/class content',
      `// task: S\n// Do.\n// solution\n${solution}\n// test\n${test}`,
    );
    const seen = await ada.press(await ada.run('/workshop task:Sum'), 'Pick lines');
    expect(seen.selects.map(({ options }) => options.length)).toEqual([7, 7, 7, 7]);
  });

  it('fits a message at its largest', async () => {
    const { teacher, ada } = await openClass();
    const padding = (count) => `// ${'`'.repeat(count)}\n`;
    const test = `// test\n${padding(500)}System.out.println(new Ogre().cry() + "${'_'.repeat(40)}");\n`;
    const file = OGRE.replace(/Write.*/, '_'.repeat(600))
      .replace(/hint:.*/, `hint: ${'_'.repeat(300)}`)
      .replace('// given\n', `// given\n${padding(1400)}`)
      .replace('// solution\n', `// solution\n${padding(1400)}`)
      .replace('wrong: String Cry', 'fault: String Cry')
      .concat(test.repeat(9));
    expect((await teacher.run('/class content', file)).text).toContain('Test 10 expects');
    let seen = await ada.run('/workshop task:Ogre');
    for (let tries = 0; tries < 3; tries++) seen = await pick(ada, seen, []);
    expect((await ada.press(seen, 'Hint')).text).toContain('Hint');
  });
});

it("exports and deletes a member's code", async () => {
  const { ada, dump } = await openClass();
  await type(ada, 'golem', 'class Golem { secret');
  const seen = await ada.run('/privacy export');
  const files = Object.values([...ada.directMessages, seen][0].files);
  expect(files.filter((text: string) => text.includes('Golem { secret'))).toHaveLength(2);
  const question = await ada.run('/privacy delete');
  await ada.press(question, question.buttons[0]);
  expect(dump().workshop_work).toEqual([]);
});
