import { expect, it } from 'vitest';
import { diceFromSeed, pick, randomInt, shuffled } from '../../src/domain/random.js';
import { Refusal } from '../../src/domain/refusal.js';
import { ACTIONS, decodeId } from '../../src/interaction/actions.js';
import { runnablesOf } from '../../src/playground/command-line.js';
import { MINUTE, openClass } from '../support/class.js';
import { OPENAPI, openApiFaults } from '../support/openapi.js';
import { makeGuild } from '../support/people.js';
import { followHints, pairsOn } from '../support/solitaire.js';

const AWKWARD = [
  '_'.repeat(30),
  '_'.repeat(40),
  '😀'.repeat(30),
  '*'.repeat(200),
  '```@everyone',
  '<@123456789012345678>',
  '=1+1',
  "'; DROP TABLE pets; --",
  '\u202e',
  '\u200b',
  'constructor',
  '__proto__',
  'a:b',
  '0',
];

/** Runs commands and presses what they offer, at random, as the members of one server. */
class Monkey {
  seen = [];

  constructor(
    private readonly people,
    private readonly mark,
    private readonly random,
    private readonly used,
  ) {}

  async run({ path, options }, person) {
    let line = `/${path}`;
    for (const option of options) {
      if (option.type === 11 || (!option.required && this.random() < 0.6)) continue;
      line += ` ${option.name}:`;
      line += await this.valueFor(option, line, person);
    }
    const name = () => `"${this.mark}${randomInt(this.random, 1, 9)}"`;
    const rows = path.startsWith('roster')
      ? ['Dragon', 'Genie', 'Elf', 'Goblin'].map((type) => `${name()},${type},red,99`)
      : [`${name()},40,5,150`];
    const file = this.random() < 0.8 ? rows.join('\n') : pick(this.random, AWKWARD);
    this.seen.push(await person.run(line, file));
    this.used.add(path);
  }

  async valueFor({ type, name, choices, autocomplete, min_value, max_value }, line, person) {
    const any = (values) => pick(this.random, values);
    if (choices?.length) return any(choices).value;
    if (type === 4) return any([min_value, min_value + 2, name === 'minutes' ? 1 : max_value]);
    if (type === 5) return any([true, false]);
    if (type === 6) return any(['Teacher', 'Ada', 'Ben', 'Ada', 'Ben', 'Menagerie']);
    if (type === 7) return 'games';
    const offered = autocomplete
      ? await person.suggestions(line + any(['', '', any(AWKWARD)]))
      : [];
    if (offered.length > 0 && this.random() < 0.85) return any(offered)[any(['name', 'value'])];
    return any([any(AWKWARD), `${this.mark}${randomInt(this.random, 1, 99)}`]);
  }

  /** Prefers an action that has not been used, and otherwise a recent message. */
  async click(person) {
    const offers = this.seen
      .slice(-12)
      .flatMap((seen) =>
        seen.parts
          .filter(({ disabled }) => !disabled)
          .map((part) => ({ seen, part, action: decodeId(part.custom_id).action })),
      );
    if (offers.length === 0) return;
    const { seen, part, action } =
      offers.find((each) => !this.used.has(each.action)) ?? pick(this.random, offers);
    const owner = [this.people.teacher, ...this.people.students].find(
      ({ id }) => id === seen.message.userId,
    );
    const presser = seen.isPrivate ? owner : person;
    const pair = action === 'mahjong.pick' && this.random() < 0.8 && pairsOn(seen)[0];
    const values = shuffled(this.random, part.options ?? [])
      .slice(0, part.min_values)
      .map(({ value }) => value);
    this.seen.push(await (pair ? presser.choose(seen, ...pair) : presser.use(seen, part, values)));
    this.used.add(action);
  }

  async clickAround() {
    const { teacher, ada, ben } = this.people;
    for (let clicks = 0; clicks < 2; clicks++)
      await this.click(pick(this.random, [teacher, ada, ben]));
  }
}

/** The messages that chance alone would take too long to reach. */
async function rareOffers({ teacher, ada, ben, cy }, monkey) {
  const offer = async (reply) => {
    monkey.seen = [await reply];
    for (let round = 0; round < 3; round++) await monkey.clickAround();
  };
  await offer(teacher.run('/roster add name:First type:Genie color:red age:1'));
  await offer(teacher.run('/roster import mode:replace', 'A,Genie,red,1\nB,Elf,red,1'));
  await teacher.run('/roster reset');
  await offer(teacher.run('/war gear:ask'));
  await offer(teacher.run('/species import mode:replace', 'A,1,1,1'));
  await offer(ada.run('/attack'));
  await ada.run('/pet adopt species:Owlet');
  for (const person of [teacher, ben]) await person.run('/pet adopt species:Inklet');
  await offer(ada.run('/pet list'));
  await offer(
    teacher.run('/attack target:Ben').then((challenge) => ben.press(challenge, 'Accept')),
  );
  await cy.run('/pet adopt species:Owlet');
  await offer(cy.run('/attack target:Ada'));
  await teacher.run('/mahjong start');
  await offer(followHints(ada));
  for (let number = 1; ; number++) {
    let board = await teacher.run(`/mahjong start number:${number}`);
    while (pairsOn(board).length > 0) board = await ada.choose(board, ...pairsOn(board)[0]);
    if (board.buttons.includes('Shuffle')) break;
  }
  await offer(teacher.run('/mahjong hint'));
  for (let entry = 0; entry < 7; entry++) await teacher.run('/class award member:Ada points:1');
}

async function monkeyAround(seed, rounds) {
  const guilds = [makeGuild(0), makeGuild(1)];
  const room = await openClass({ guilds, seed });
  const calls = [];
  room.standIn.onCall = (call) => void calls.push(call);
  await room.restart();
  const { random } = diceFromSeed(seed);
  const used = new Set();
  const marks = ['Quokka', 'Xylem'];
  const monkeys = guilds.map(
    (guild, index) => new Monkey(room.people(guild), marks[index], random, used),
  );
  const runnables = runnablesOf(room.standIn.commandsFor(room.teacher.seat));
  const otherRows = (index) =>
    Object.values(room.dump())
      .flat()
      .filter((row) => (row.guild_id ?? row.id) === guilds[1 - index].id);

  await rareOffers(room.people(guilds[0]), monkeys[0]);
  for (let round = 0; round < rounds; round++) {
    const index = round % 2;
    const { teacher, ada, ben } = room.people(guilds[index]);
    const before = otherRows(index);
    for (const runnable of shuffled(random, runnables)) {
      const isForStaff = /^(roster|species|class)/.test(runnable.path);
      await monkeys[index]
        .run(runnable, isForStaff ? teacher : pick(random, [teacher, ada, ben]))
        .catch((error) => {
          if (!(error instanceof Refusal)) throw error; // Discord's own client would not send it.
        });
      await monkeys[index].clickAround();
      room.wait(pick(random, [0, MINUTE, 3 * MINUTE]));
    }
    expect(otherRows(index)).toEqual(before);
  }
  monkeys.forEach(({ seen }, index) => {
    expect(seen.filter(({ text }) => text.includes(marks[1 - index]))).toEqual([]);
    expect(
      seen
        .filter(({ text }) => /undefined|NaN|\[object|\bnull\b/.test(text))
        .map(({ text }) => text),
    ).toEqual([]);
  });
  const everything = [...runnables.map(({ path }) => path), ...Object.keys(ACTIONS)];
  return { calls, unused: everything.filter((each) => !used.has(each)) };
}

// openClass fails these tests on any logged error, and on any payload that the stand-in refuses.
it('survives a monkey that runs every command and presses every kind of button', async () => {
  expect((await monkeyAround(Number(process.env.MONKEY_SEED ?? 1), 24)).unused).toEqual([]);
});

it.skipIf(!OPENAPI)("sends only what Discord's OpenAPI description allows", async () => {
  const { calls } = await monkeyAround(2, 4);
  expect(new Set(calls.map(({ method }) => method))).toContain('PUT');
  expect(calls.flatMap(openApiFaults)).toEqual([]);
  const tooLong = { type: 4, data: { content: 'x'.repeat(5000) } };
  expect(openApiFaults({ method: 'POST', path: '/callback', body: tooLong })).toHaveLength(1);
});
