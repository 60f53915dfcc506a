import { expect, it } from 'vitest';
import { chanceText } from '../../../src/features/war/views/predictions.js';
import { inEnglish } from '../../../src/platform/text/words.js';
import { MINUTE, openClass, setRoster } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';

/** Ember can defeat Snag always and Fern half the time. */
async function withOdds() {
  const room = await openClass();
  await setRoster(room.teacher, 'Ember,Dragon,red,99', 'Snag,Goblin,grey,5', 'Fern,Elf,green,5');
  return room;
}

it('shows chances as exact fractions', () => {
  expect(
    [
      [8, 32],
      [4, 6],
      [3, 22],
      [2740, 2_342_241],
    ].map(([ways, outOf]) => inEnglish().show(chanceText({ ways, outOf }))),
  ).toEqual(['1/4 (25%)', '2/3 (66.7%)', '3/22 (13.6%)', '2740/2342241 (0.117%)']);
});

it('pays whoever called the fall, more for the less likely, and names them', async () => {
  const { ada, ben, cy } = await withOdds();
  const choices = await ada.suggestions('/predict creature:');
  expect(choices.map(({ name }) => name)).toEqual([
    'Snag · 2/3 (66.7%) · 5 points',
    'Fern · 1/3 (33.3%) · 9 points',
  ]);
  await ada.run('/predict creature:Fern');
  expect((await ada.run(`/predict creature:${choices[0].name}`)).text).toContain(
    'replaces your last',
  );
  await ben.run('/predict creature:fern');
  const war = await cy.run('/war');
  const [winner, points] = war.text.includes('Snag falls') ? ['Ada', 5] : ['Ben', 9];
  expect(war.list('Predictions')).toEqual([
    `🎯 **${winner}** was right. This earns **${points} points**.`,
    '1 prediction was wrong.',
  ]);
  expect((await cy.run('/leaderboard game:war')).text).toContain(`${winner} · ${points} points`);
});

it('finds the name in a label, whatever follows it', async () => {
  const { teacher, ada } = await openClass();
  await setRoster(teacher, 'Ember,Dragon,red,99', 'Ash,Goblin,grey,5', 'Ash · Two,Elf,green,5');
  for (const name of ['Ash', 'Ash · Two']) {
    for (const ending of ['', ' · 1/3 (33.3%) · 9 points', ' · neun Punkte']) {
      expect((await ada.run(`/predict creature:${name}${ending}`)).text).toContain(
        `that ${name} falls`,
      );
    }
  }
  expectRefusal(await ada.run('/predict creature:Ash King · 9 points'), 'no creature called');
});

it("is offered on the war's message, and capped", async () => {
  const { teacher, ada } = await openClass();
  await setRoster(
    teacher,
    'Ember,Dragon,red,99',
    ...Array.from({ length: 40 }, (_, n) => `G${n},Goblin,red,1`),
  );
  const placed = await ada.choose(await ada.press(await ada.run('/war moves:1'), 'Predict'), 'G1');
  expect([placed.isPrivate, placed.text]).toEqual([
    true,
    expect.stringContaining('earn 50 points'),
  ]);
});

it('refuses the impossible and the certain, and pays nothing for a chosen seed', async () => {
  const { teacher, ada, ben, dump } = await withOdds();
  expectRefusal(await ada.run('/predict creature:Ember'), 'Nobody here can defeat Ember');
  await teacher.run('/roster reset seed:1');
  expect((await ada.run('/predict creature:Snag')).text).toContain('earn no points');
  await ben.run('/predict creature:Fern');
  const war = await ada.run('/war');
  expect(dump().point_totals).toEqual([]);
  expectRefusal(await ada.run(`/predict creature:${war.names()[1]}`), 'nothing to predict');
});

it("keeps members to the coin while others' predictions are open, and cancels under other gear", async () => {
  const { teacher, ada, ben, dump } = await withOdds();
  await ada.run('/predict creature:Snag');
  for (const gear of ['ask', 'always', 'never']) {
    expectRefusal(await ben.run(`/war gear:${gear}`), 'a coin decides who gets');
  }
  expect((await ada.run('/war gear:always')).text).toContain('1 open prediction was cancelled');
  await teacher.press(await teacher.run('/roster reset'), 'Start a new war');
  await ada.run('/predict creature:Snag');
  expect((await teacher.run('/war gear:always')).text).toContain('1 open prediction was cancelled');
  expect(dump().points).toEqual([]);
});

it.each([
  ['/roster add name:New type:Elf color:red age:1', 'The roster changed'],
  ['/roster reset', 'A new war has begun'],
  ['/class settings goblins-hunt:true', 'house rule changed'],
])('%s cancels them, and tells the class', async (line, cause) => {
  const { teacher, ada, dump } = await withOdds();
  await ada.run('/predict creature:Snag');
  expect((await (await teacher.run(line)).announcement()).text).toContain(cause);
  expect(dump().predictions).toEqual([]);
});

it('pays nothing for an attack that was left in plain sight', async () => {
  const { teacher, ada, ben, cy, wait, dump } = await openClass();
  await setRoster(teacher, 'Zephyr,Genie,blue,5', 'Fern,Elf,green,5', 'Willow,Elf,white,5');
  let question = await ada.run('/war gear:ask');
  while (!question.text.includes('a wand?')) question = await ada.press(question, 'Give');
  question = await ada.press(question, 'Give');
  expectRefusal(await ada.run('/predict creature:Fern'), 'An attack is waiting');
  wait(MINUTE);
  await ben.run(`/predict creature:${/Give (\w+) a shield/.exec(question.text)[1]}`);
  expectRefusal(await cy.press(question, 'Refuse'), 'a coin decides who gets');
  const fall = await cy.press(question, 'Let a coin decide');
  expect(fall.text).toContain('1 open prediction was cancelled');
  expect(dump().points).toEqual([]);
});

it("closes a season's open predictions with it", async () => {
  const { teacher, ada, dump } = await openClass();
  await ada.run('/predict creature:Snag');
  await teacher.press(await teacher.run('/class season'), 'End the season');
  expect(dump().predictions).toEqual([]);
});

it('names the predicted creature in a member’s export', async () => {
  const { teacher, ada } = await openClass();
  await setRoster(teacher, 'Ember,Dragon,red,99', 'Nib,Goblin,grey,5', 'Nob,Goblin,grey,5');
  await ada.run('/predict creature:Nob');
  const { files } = await ada.run('/privacy export');
  expect(Object.values(files).join()).toMatch(/predictions in the war.*\n-+\n• Creature: Nob · /);
});

it('is made by tapping alone, also past the first 25 creatures', async () => {
  const { teacher, ada } = await openClass();
  const goblins = Array.from({ length: 30 }, (_, index) => `G${index},Goblin,grey,5`);
  await setRoster(teacher, 'Ember,Dragon,red,99', ...goblins);
  const last = await ada.press(await ada.run('/predict'), 'Next');
  expect((await ada.choose(last, 'G29')).text).toContain('You predict that G29 falls next');
});
