import { range } from 'es-toolkit/math';
import { expect } from 'vitest';
import { pick, randomInt, shuffled } from '../../src/exercises/random.js';
import { diceFromSeed } from '../../src/platform/dice.js';
import { splitId } from '../../src/platform/discord/actions.js';
import { runnablesOf } from '../../src/playground/command-line.js';
import { NotSent } from '../../src/playground/not-sent.js';
import { MINUTE, openClass } from './class.js';
import { BLUE, makeGuild, RED } from './people.js';
import { RARE_OFFERS } from './rare-offers.js';
import { pairsOn } from './solitaire.js';

export const AWKWARD = [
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

const actionOf = (part) => splitId(part.custom_id).action;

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
    await this.see(person, await person.run(line, file));
    // A command may ask in a modal for what its file would have held.
    if (options.some(({ type, required }) => type === 11 && !required))
      await this.see(person, await person.run(line));
    this.used.add(path);
  }

  /** Remembers a reply or, for a modal, the reply to its submit. */
  async see(person, seen) {
    this.seen.push(seen.modal ? await this.submit(person, seen, this.fill(seen, 0.3)) : seen);
  }

  /** Awkward text for each empty field, and by this chance for one that is filled in. */
  fill({ modal }, chance) {
    const changed = Object.entries(modal.values).filter(
      ([, value]) => !value || this.random() < chance,
    );
    return Object.fromEntries(changed.map(([name]) => [name, pick(this.random, AWKWARD)]));
  }

  submit(person, seen, values) {
    if (seen.form) this.used.add(actionOf(seen.form));
    return person.submit(seen, values);
  }

  async valueFor({ type, name, choices, autocomplete, min_value, max_value }, line, person) {
    const any = (values) => pick(this.random, values);
    if (choices?.length) return any(choices).value;
    if (type === 4) return any([min_value, min_value + 2, name === 'minutes' ? 1 : max_value]);
    if (type === 5) return any([true, false]);
    if (type === 6) return any(['Teacher', 'Ada', 'Ben', 'Ada', 'Ben', 'Menagerie']);
    if (type === 7) return 'games';
    if (type === 8) return any([RED, BLUE]).name;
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
          .map((part) => ({ seen, part, action: actionOf(part) })),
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
    await this.see(
      presser,
      await (pair ? presser.choose(seen, ...pair) : presser.use(seen, part, values)),
    );
    this.used.add(action);
  }

  /** Presses the button, or chooses from the menu, that has this action. */
  use(person, seen, action) {
    const part = seen.partFor(action);
    if (!part)
      throw new Error(`No ${action} among [${seen.parts.map(actionOf)}] on:\n${seen.text}`);
    const values = (part.options ?? []).slice(0, part.min_values ?? 1).map(({ value }) => value);
    this.used.add(action);
    return person.use(seen, part, values);
  }

  /** Uses every kind of button that is new on this message, or on those that it leads to. */
  async explore(seen) {
    const { teacher, students } = this.people;
    const person = [teacher, ...students].find(({ id }) => id === seen.message.userId) ?? teacher;
    if (seen.modal) {
      return this.explore(await this.submit(person, seen, this.fill(seen, 0)));
    }
    for (const action of seen.parts.filter(({ disabled }) => !disabled).map(actionOf)) {
      if (!this.used.has(action)) await this.explore(await this.use(person, seen, action));
    }
  }

  async clickAround() {
    const { teacher, ada, ben } = this.people;
    for (let clicks = 0; clicks < 2; clicks++)
      await this.click(pick(this.random, [teacher, ada, ben]));
  }
}

export async function monkeyAround(seed, rounds, { locale = 'en-US', words = undefined } = {}) {
  const guilds = range(2 + RARE_OFFERS.length)
    .map((index) => makeGuild(index))
    .map((guild) => ({
      ...guild,
      locale,
      members: guild.members.map((member) => ({
        ...member,
        locale,
        roleIds: member.name === 'Ada' ? [RED.id] : [],
      })),
    }));
  const room = await openClass({ guilds, seed });
  const calls = [];
  room.standIn.onCall = (call) => void calls.push(call);
  await room.restart({ words });
  const { random } = diceFromSeed(seed);
  const used = new Set();
  const marks = ['Quokka', 'Xylem'];
  const monkeys = guilds
    .slice(0, 2)
    .map((guild, index) => new Monkey(room.people(guild), marks[index], random, used));
  const runnables = runnablesOf(room.standIn.commandsFor(room.teacher.seat));
  const otherRows = (index) =>
    Object.values(room.dump())
      .flat()
      .filter((row) => (row.guild_id ?? row.id) === guilds[1 - index].id);

  for (const [index, reach] of RARE_OFFERS.entries()) {
    const people = room.people(guilds[2 + index]);
    const monkey = new Monkey(people, 'Rare', random, used);
    const use = monkey.use.bind(monkey);
    const submit = monkey.submit.bind(monkey);
    await monkey.explore(
      await reach({ ...people, wait: room.wait, app: room.app, clock: room.clock, use, submit }),
    );
  }
  for (let round = 0; round < rounds; round++) {
    const index = round % 2;
    const { teacher, ada, ben } = room.people(guilds[index]);
    const before = otherRows(index);
    for (const runnable of shuffled(random, runnables)) {
      const isForStaff = /^(roster|species|class)/.test(runnable.path);
      await monkeys[index]
        .run(runnable, isForStaff ? teacher : pick(random, [teacher, ada, ben]))
        .catch((error) => {
          if (!(error instanceof NotSent)) throw error; // Discord's own client would not send it.
        });
      await monkeys[index].clickAround();
      room.wait(pick(random, [0, MINUTE, 3 * MINUTE]));
    }
    expect(otherRows(index)).toEqual(before);
  }
  // It is a word of Java, and German for zero.
  const showsNull = (raw) =>
    /\bnull\b/.test(raw.replace(/```[^]*?```|`[^`]*`/g, '')) && locale !== 'de';
  monkeys.forEach(({ seen }, index) => {
    expect(seen.filter(({ text }) => text.includes(marks[1 - index]))).toEqual([]);
    expect(
      seen
        .filter(({ text }) => /undefined|NaN|\[object/.test(text))
        .concat(seen.filter(({ raw }) => showsNull(raw)))
        .map(({ text }) => text),
    ).toEqual([]);
  });
  const everything = [...runnables.map(({ path }) => path), ...room.app().buttons.keys()];
  return { calls, unused: everything.filter((each) => !used.has(each)) };
}
