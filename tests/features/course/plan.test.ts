import { describe, expect, it } from 'vitest';
import { partName, PARTS } from '../../../src/classroom/course-parts.js';
import { NOW, parseWish, splitLine } from '../../../src/features/course/plan/typed-plan.js';
import { inEveryLanguage } from '../../../src/platform/text/words.js';
import { DAY, openClass } from '../../support/class.js';

const TODAY = '2027-01-11';
const planIn = (room) =>
  Object.fromEntries(room.dump().course_parts.map((row) => [row.part, row.opens_on]));
const edit = async (teacher, fields) =>
  teacher.submit(await teacher.press(await teacher.run('/class course'), 'Edit the plan'), fields);

describe('a typed line', () => {
  it('names any part in any language', () => {
    for (const t of inEveryLanguage()) {
      const lines = PARTS.map((part) => splitLine(`${t.show(partName(part))}: 3 May`));
      expect(lines).toEqual(PARTS.map((part) => ({ part, rest: '3 May' })));
    }
  });

  it.each([
    ['CASTS = 15 March', 'casts', '2027-03-15'],
    ['uberschreiben – 1. März', 'overriding', '2027-03-01'],
    ['abstract classes, Feb 2', 'abstract', '2027-02-02'],
    ['war-exercise Nunca', 'war-exercise', null],
    ['多态：2月1日', 'polymorphism', '2027-02-01'],
    ['Quiz jetzt', 'quiz', NOW],
    ['Lists:', 'lists', undefined],
  ])('reads %s', (line, part, wish) => {
    const split = splitLine(line);
    expect([split.part, parseWish(split.rest, TODAY)]).toEqual([part, wish]);
  });

  it.each([
    ['3/4', /could be March 4, 2027 or April 3, 2027/],
    ['1 August', /could be August 1, 2026 or August 1, 2027/],
    ['soon', /not a date.*now.*never/],
    ['30 February', /not a date/],
  ])('refuses %s', (typed, why) => expect(() => parseWish(typed, TODAY)).toThrow(why));
});

it('opens a part at midnight in the class’s zone, and tells it in that day’s post', async () => {
  const { teacher, ada, clock, sendPosts, postsIn } = await openClass();
  await teacher.run('/class settings time-zone:Asia/Tokyo');
  await teacher.run('/class schedule time:9am');
  const old = await ada.run('/arena');
  const saved = await teacher.run('/class course part:arena opens:13 January');
  expect(saved.text).toContain('Jan 13 · Arena');

  clock.now = Date.parse('2027-01-12T14:59:00Z');
  for (const seen of [await ada.run('/arena type:Elf'), await ada.press(old, '🧝 Elf')]) {
    expect([seen.isPrivate, seen.text]).toEqual([
      true,
      expect.stringContaining('Arena opens on January 13, 2027'),
    ]);
  }
  for (const line of ['/today', '/help about:war'])
    expect((await ada.run(line)).raw).not.toMatch(/arena/i);
  expect((await teacher.run('/arena')).title).toBe('Today’s arena');

  clock.now = Date.parse('2027-01-12T15:00:00Z');
  expect((await ada.run('/today')).buttons).toContain('Arena');
  await sendPosts({ isEarly: true });
  expect(postsIn(ada.seat.guild.channels[0].id).at(-1).text).toContain('New from today: Arena.');
});

it('closes each part’s commands, and leads past them', async () => {
  const { teacher, ada } = await openClass();
  const example = await ada.run('/lab war attacker:dragon victim:elf');
  await edit(teacher, {
    exercises: 'war-exercise: never\npets-exercise: never',
    activities: 'Hunt: never\nDaily board: never',
  });
  const closed = [
    '/pet hunt',
    '/mahjong solo',
    '/mahjong results',
    '/homework exercise:war',
    '/lab war attacker:dragon victim:elf',
    '/lab pets attacker:Ashkit',
  ];
  for (const line of closed) expect((await ada.run(line)).text, line).toContain('is closed');
  expect((await ada.choose(example, example.selects[0].options[0].label)).text).toContain(
    'War exercise is closed',
  );
  expect((await ada.run('/homework exercise:tiles')).file).toBeDefined();
  expect((await ada.run('/arena type:Elf')).buttons.join()).not.toMatch(/Hunt|board/);
  expect((await ada.run('/help about:tiles')).raw).not.toContain('mahjong solo');
  expect((await ada.run('/help about:pets')).raw).not.toContain('pet hunt');

  const reopened = await teacher.run('/class course part:hunt opens:now');
  expect((await reopened.announcement()).text).toContain('New from today: Hunt.');
  expect((await ada.run('/today')).buttons).toContain('Hunt');
});

it('saves all of a plan or none, and keeps what was typed', async () => {
  const room = await openClass();
  const { teacher } = room;
  const topics = 'Objects: now\nCasts: 3/4\nLambdas: now\nObjects: never';
  const refused = await edit(teacher, { topics });
  expect(refused.text).toMatch(/Casts: .*could be[^]+"Lambdas: now"[^]+Objects: It has two lines/);
  expect(planIn(room)).toEqual({});

  const again = await teacher.press(refused, 'Fix it');
  expect(JSON.stringify(again.modal)).toContain('Lambdas');
  await teacher.submit(again, { topics: '1. Objects\tnow\n\n2. Casts\t4 March' });
  expect(planIn(room)).toEqual({ objects: TODAY, casts: '2027-03-04' });
  expect((await teacher.run('/class log')).text).toContain('Casts opens on March 4, 2027');
});

it('gives each topic that is left empty a week, in order', async () => {
  const room = await openClass();
  await edit(room.teacher, { weekly: '18 January', topics: 'References: never\nLists: 1 May' });
  expect(planIn(room)).toMatchObject({
    objects: '2027-01-18',
    references: null,
    strings: '2027-01-25',
    lists: '2027-05-01',
    equality: '2027-04-05',
  });
});

it('says that a plan is stale in a new season, until its dates are moved', async () => {
  const room = await openClass();
  const { teacher, ada, wait } = room;
  await edit(teacher, { topics: 'Objects: now\nCasts: 25 January\nLists: never' });
  wait(400 * DAY);
  const ended = await teacher.press(await teacher.run('/class season'), 'End the season');
  const plan = await teacher.press(ended, 'Course plan');
  for (const seen of [ended, plan, await teacher.run('/today')])
    expect(seen.text).toContain('dates from an earlier season');
  expect((await ada.run('/today')).text).not.toContain('earlier season');

  const moved = await edit(teacher, { start: '1 March' });
  expect(planIn(room)).toEqual({ objects: '2028-03-01', casts: '2028-03-15', lists: null });
  expect(moved.text).not.toContain('earlier season');
});

describe('with the quiz and the workshop closed', () => {
  const OF_JAVA =
    /java|quiz|workshop|question|homework|\/lab|inherit|overrid|method|\w\(\)|\bclass\b.*`/i;
  const gameBot = async () => {
    const room = await openClass();
    await edit(room.teacher, { activities: 'Quiz: never\nWorkshop: never' });
    return room;
  };

  it('nothing speaks of Java', async () => {
    const { teacher, ada, students, wait, sendPosts, postsIn } = await gameBot();
    await teacher.run('/class settings time-zone:UTC');
    await teacher.run('/class schedule time:9am');
    await teacher.run('/class course part:casts opens:12 January');
    const seen = [];
    const lines = [
      '/today',
      '/help',
      '/credit',
      '/pet hunt',
      '/pet adopt species:Ashkit',
      '/attack',
    ];
    lines.push('/evolve', '/creatures', '/mahjong solo', '/mahjong start', '/profile');
    lines.push('/tile show tile:Plum', '/tile match first:Plum second:Orchid');
    for (const line of lines) seen.push(await ada.run(line));
    const war = await ada.run('/war moves:10');
    seen.push(war, await ada.press(war, 'Why?'));
    for (const person of students) seen.push(await person.run('/arena type:Dragon'));
    wait(DAY);
    await sendPosts({ isEarly: true });
    const post = postsIn(ada.seat.guild.channels[0].id).at(-1);
    const story = await ada.press(post, 'My arena');
    seen.push(post, story, await ada.press(story, 'Why?'));
    const said = seen.flatMap(({ text, buttons }) => [...text.split('\n'), ...buttons]);
    expect(said.filter((line) => OF_JAVA.test(line))).toEqual([]);
    expect(post.text).not.toContain('Casts');
    expect(seen[2].text).toContain('gives no credit');
  });

  it('a coin gives the arena’s gear', async () => {
    const { students, wait } = await gameBot();
    const stories = [];
    for (let day = 0; day < 3; day++) {
      for (const person of students)
        expect((await person.run('/arena type:Elf')).text).toContain('A coin decides');
      wait(DAY);
      for (const person of students)
        stories.push((await person.press(await person.run('/arena'), 'Last result')).text);
    }
    const won = stories.filter((text) => text.includes('won the coin toss'));
    expect(won.length).toBeGreaterThan(0);
    expect(won.filter((text) => !text.includes('survived!'))).toEqual([]);
    expect(stories.filter((text) => text.includes('lost the coin toss')).length).toBe(
      12 - won.length,
    );
    expect(won.length).toBeLessThan(12);
  });
});

it('lets the lab follow the house rule', async () => {
  const { teacher, ada } = await openClass();
  const attack = (victim) => ada.run(`/lab war attacker:goblin victim:${victim}`);
  expect((await attack('elf')).text).toMatch(/stays alive/);
  await teacher.run('/class settings goblins-hunt:true');
  expect((await attack('elf')).text).toContain('Grik kills');
  expect((await attack('elf with a shield')).text).toMatch(/stays alive/);
  expect((await attack('genie')).text).toContain('but only elves');
});
