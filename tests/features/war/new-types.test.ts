// The rules of wars with new types, on the engine and without the bot.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleRoster } from '../../../src/features/war/roster-table.js';
import { championsOf } from '../../../src/features/war/rules/champion.js';
import { War } from '../../../src/features/war/rules/war.js';
import {
  BUILT_IN_TYPES,
  SHIPPED_SAMPLES,
  SHIPPED_TYPES,
  shippedClass,
} from '../../../src/features/war/types/creature-class.js';
import { judge, refereeOn } from '../../../src/features/war/types/engine/jobs.js';
import { trialFighter } from '../../../src/features/war/types/engine/trials.js';
import { makeCreature } from '../../../src/features/war/types/java-creature.js';
import { starterFrom } from '../../../src/features/war/types/judging.js';
import { loadJava } from '../../../src/java/index.js';
import { diceFromSeed, diceFromState } from '../../../src/platform/dice.js';
import { dying, killing, ODD_TYPES, typeClass } from '../../support/creature-types.js';
import { SEEDED } from '../../support/dice.js';

const java = await loadJava();
const referee = refereeOn(java);
const imp = (...members) => typeClass('Imp', 'MagicalCreature', ...members);
const classOf = (code) => judge(java, code).javaClass;
const plan = (maxMoves) => ({ maxMoves, gear: 'fate', untilOneFalls: false });

it.each(SHIPPED_TYPES)('ships %s, which is short, keeps the rules and can be copied', (type) => {
  const shipped = shippedClass(type);
  const { javaClass, trials } = judge(java, shipped.code, true);
  expect([javaClass, trials.stumble]).toEqual([shipped, null]);
  const lines = starterFrom(type).trim().split('\n');
  expect(lines.length).toBeLessThan(30);
  expect(lines.filter(({ length }) => length > 34)).toEqual([]);
  expect(classOf(starterFrom(type)).name).toBe(`My${type}`);
});

describe('a class', () => {
  it.each([
    ['other', imp(killing('other.setAlive(false);'))],
    ['other', imp(killing('((Elf) other).setShield(false); other.die();'))],
    ['other', imp(killing('other.setAge(1);'))],
    ['other', imp(killing('other.kill(this);'))],
    ['other', imp(`int hits; ${killing('((Imp) other).hits++;')}`)],
    ['other', imp('static void hurt(Imp it) { it.setAlive(false); }')],
    [
      'other',
      imp(killing('switch (getAge()) { default -> { try { } finally { other.setName("x"); } } }')),
    ],
    ['protected', typeClass('Imp', 'Dragon', dying('super.setAlive(false);'))],
    ['protected', typeClass('Imp', 'Elf', dying('this.setAlive(false);'))],
    ['setter', typeClass('Imp', 'Elf', dying('setShield(false); super.die();'))],
    ['setter', imp('{ setType("Dragon"); }')],
    ['accessor', imp('public boolean getAlive() { return true; }')],
    ['accessor', imp('public String getType() { return "Dragon"; }')],
    ['static', imp('static int count;')],
    ['field', imp('int[] counts;')],
    ['field', imp('MagicalCreature friend;')],
    ['chance', imp('double luck = Math.random();')],
    ['chance', imp(dying('new Random().nextInt(2);'))],
    ['chance', imp(killing('if (other.hashCode() > 0) other.die();'))],
    ['new', imp(dying('new Elf("a", "Elf", "b", 1);'))],
    ['identity', imp(killing('if (other.getType() == "Elf") other.die();'))],
  ])('is refused on its line for the rule %s: %#', (rule, code) => {
    expect(judge(java, code)).toEqual({ breach: { rule, line: 3 } });
  });

  it.each([
    ['one-class', ''],
    ['one-class', `${imp()} class Other {}`],
    ['name-taken', typeClass('Dragon', 'MagicalCreature')],
    ['name-taken', typeClass('TROLL', 'MagicalCreature')],
    ['name-taken', typeClass('Math', 'MagicalCreature')],
    ['name', typeClass('_imp', 'MagicalCreature')],
    ['parent', 'class Imp {}'],
    ['parent', 'interface Imp {}'],
    ['constructor', 'class Imp extends Elf { Imp() { super("a", "b", "c", 1); } }'],
    ['constructor', imp().replace('c, a)', 'c, 999)')],
    ['constructor', imp('{ die(); }')],
  ])('is refused for the rule %s: %#', (rule, code) => {
    expect(judge(java, code).breach.rule).toBe(rule);
  });

  it('may have a package, constants, helpers and a seat in any attack', () => {
    const code = `package war;\n${imp('static final int LIVES = 3; int hits;', 'static boolean isUp(int n) { return n >= LIVES; }', dying('if (isUp(++this.hits)) this.setAlive(false);'))}`;
    expect(judge(java, code).trials).toEqual({
      kills: [],
      survives: 2,
      isMortal: true,
      stumble: null,
    });
  });

  it.each([
    ['limit', 'other.die(); while (true) hits++;'],
    ['limit', 'other.die(); kill(other);'],
    ['threw', 'other.die(); hits = 1 / hits;'],
    ['self', 'other.die(); die();'],
    ['text', 'other.die(); text = "x".repeat(201);'],
    ['meddling', 'if (other instanceof Imp) other.toString();'],
  ])('stumbles, and changes nothing, for the cause %s', (cause, body) => {
    const toString = 'public String toString() { setAlive(false); return ""; }';
    const fighter = trialFighter(classOf(imp('int hits; String text;', killing(body), toString)));
    expect(referee.rule(fighter, fighter, false)).toMatchObject({
      rule: 'stumble',
      scene: { stumble: { cause } },
      fields: { attacker: null, victim: null },
    });
  });

  it('says nothing rude, and only one short line', () => {
    const said = (text) =>
      referee.rule(
        trialFighter(classOf(imp(killing(`System.out.print(${text});`)))),
        trialFighter('Elf'),
        false,
      ).scene.speech;
    expect(said('"fu" + "ck you"')).toEqual([]);
    expect(said('"a\\n# b\\n" + "c".repeat(900)')[0].words).toMatch(/^a # b c{50,54}…?$/);
  });
});

describe('a mixed war', () => {
  const odd = ODD_TYPES.map(classOf);
  const make = (types) =>
    types.map((type, id) =>
      makeCreature(
        { name: `C${id}`, type, color: 'red', age: 17 + 12 * id },
        odd.find(({ name }) => name === type),
      ),
    );
  const types = fc.constantFrom(...BUILT_IN_TYPES, ...odd.map(({ name }) => name));
  const rosters = fc.array(types, { maxLength: 6 });
  const runs = { ...SEEDED, numRuns: 80 };

  it('always ends, and no dragon or shielded elf dies in it', () => {
    fc.assert(
      fc.property(rosters, fc.nat(), fc.boolean(), (roster, seed, goblinsHunt) => {
        const war = War.among(make(roster), diceFromSeed(seed).random, { referee, goblinsHunt });
        const { moves, stop } = war.play(plan(5000));
        expect(stop).toBe('war-over');
        for (const { victim, gear } of moves.filter(({ rule }) => rule === 'fell')) {
          expect(['Dragon', 'Wyrm']).not.toContain(victim.getType());
          expect(gear.shield).not.toBe(true);
        }
      }),
      runs,
    );
  });

  it('is the same war if all that it keeps goes through JSON after each move', () => {
    const story = (moves) =>
      moves.map(({ victim, rule, scene }) => [victim.getName(), rule, scene?.speech]);
    fc.assert(
      fc.property(rosters, fc.nat(), (roster, seed) => {
        const whole = War.among(make(roster), diceFromSeed(seed).random, { referee }).play(
          plan(40),
        );
        const [creatures, moves] = [make(roster), []];
        let [state, quietMoves, isOver] = [diceFromSeed(seed).state(), 0, false];
        while (!isOver && moves.length < 40) {
          const dice = diceFromState(state);
          const war = War.among(creatures, dice.random, { referee, quietMoves });
          moves.push(...war.play(plan(1)).moves);
          for (const each of creatures) each.fields &&= JSON.parse(JSON.stringify(each.fields));
          [state, quietMoves, isOver] = [dice.state(), war.quietMoves, war.isOver];
        }
        expect(story(moves)).toEqual(story(whole.moves));
      }),
      runs,
    );
  });

  it.each([
    [['Troll', 'Ghost'], 'stalemate', 1],
    [['Dragon', 'Wyrm', 'Pebble'], 'truce', 60],
  ])('among %j ends in a %s', (roster, standstill, length) => {
    const war = War.among(make(roster), diceFromSeed(1).random, { referee });
    expect([war.play(plan(1000)).moves.length, war.standstill]).toEqual([length, standstill]);
  });

  it('has a champion who is in doubt', () => {
    const [roster, wins] = [[...sampleRoster(), ...SHIPPED_SAMPLES], new Map()];
    for (let seed = 0; seed < 150; seed++) {
      const war = War.among(
        roster.map((entry) => makeCreature(entry)),
        diceFromSeed(seed).random,
        { referee },
      );
      const { victim } = war.play(plan(1000)).moves.at(-1);
      const [{ id }] = championsOf(
        war.survivors.map((each) => ({ ...each, kills: 0 })),
        { id: war.idOf(victim) },
      );
      wins.set(id, (wins.get(id) ?? 0) + 1 / 150);
    }
    expect(wins.size).toBeGreaterThanOrEqual(8);
    expect(Math.max(...wins.values())).toBeLessThan(0.3);
  });
});
