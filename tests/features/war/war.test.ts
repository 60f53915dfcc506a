import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createCreature, CREATURE_TYPES } from '../../../src/exercises/war/create-creature.js';
import { ROSTER_TABLE } from '../../../src/features/war/roster-table.js';
import { War } from '../../../src/features/war/rules/war.js';
import { diceFromSeed, diceFromState } from '../../../src/platform/dice.js';
import { readShippedTable } from '../../../src/platform/tables/table.js';
import { scripted, SEEDED } from '../../support/dice.js';

const make = (...kinds) =>
  kinds.map((kind, index) => {
    const [type, age = 100] = kind.split(' ');
    return createCreature({ name: `${type}${index}`, type, color: 'red', age: Number(age) });
  });
const plan = (maxMoves, gear = 'fate', untilOneFalls = false) => ({
  maxMoves,
  gear,
  untilOneFalls,
});
const story = (moves) => moves.map((m) => `${m.attacker}>${m.victim.getName()}:${m.rule}`);

const rosters = fc.array(fc.constantFrom(...CREATURE_TYPES, 'Dragon 39'), { maxLength: 12 });

it('draws the attacker, then a victim among the others, then the wand, then the shield', () => {
  const [genie, elf, goblin] = make('Genie', 'Elf', 'Goblin');
  const war = War.among([genie, elf, goblin], scripted(0.33, 0, 0.49, 0.5));
  const [move] = war.play(plan(1)).moves;
  expect([move.attacker, move.victim]).toEqual([genie, elf]);
  expect(move.gear).toEqual({ wand: true, shield: false });
  expect(war.survivors.map(({ id }) => war.creature(id).getName())).toEqual(['Genie0', 'Goblin2']);
});

it('ends exactly when no pair and no gear could make a kill, and never fells a dragon', () => {
  const anyKill = (creatures, rules) =>
    creatures.some((attacker) =>
      creatures.some((victim) => attacker.couldKill(victim, { wand: true, shield: false }, rules)),
    );
  fc.assert(
    fc.property(rosters, fc.nat(), fc.boolean(), (kinds, seed, goblinsHunt) => {
      const creatures = make(...kinds);
      const war = War.among(creatures, diceFromSeed(seed).random, { goblinsHunt });
      while (!war.isOver) {
        expect(anyKill(creatures, { goblinsHunt })).toBe(true);
        const before = war.survivors.length;
        const [{ attacker, victim, rule }] = war.play(plan(1)).moves;
        expect(attacker).not.toBe(victim);
        expect(war.survivors).toHaveLength(before - Number(rule === 'fell'));
      }
      expect(anyKill(creatures, { goblinsHunt })).toBe(false);
      expect(creatures.filter((each) => each.getType() === 'Dragon' && !each.getAlive())).toEqual(
        [],
      );
    }),
    SEEDED,
  );
});

it('is the same war however it is cut into runs, with the dice saved between them', () => {
  const rules = (moves) => story(moves).map((line) => line.replace(/ I am.*>/, '>'));
  fc.assert(
    fc.property(rosters, fc.nat(), fc.integer({ min: 1, max: 19 }), (kinds, seed, cut) => {
      const whole = War.among(make(...kinds), diceFromSeed(seed).random).play(plan(20)).moves;
      const [creatures, dice] = [make(...kinds), diceFromSeed(seed)];
      const first = War.among(creatures, dice.random).play(plan(cut)).moves;
      const rest = War.among(creatures, diceFromState(dice.state()).random).play(
        plan(20 - cut),
      ).moves;
      expect(rules([...first, ...rest])).toEqual(rules(whole));
    }),
    SEEDED,
  );
});

it('stops at once when the gear allows no kill', () => {
  for (const gear of ['always', 'never']) {
    const war = War.among(make('Genie', 'Elf'), scripted());
    expect(war.play(plan(1000, gear, true))).toEqual({ moves: [], stop: 'gear-allows-no-kill' });
  }
});

it('gives exact chances, which simulation bears out', () => {
  const kinds = ['Dragon 4', 'Elf', 'Goblin', 'Genie', 'Dragon', 'Elf', 'Goblin', 'Genie'];
  const chances = (rules) => {
    const war = War.among(make(...kinds), scripted(), rules);
    return war.survivors
      .map(({ kind }) => war.chanceToFall(kind))
      .map(({ ways, outOf }) => ways / outOf);
  };
  expect(chances({})).toEqual([0, 1 / 8, 1 / 4, 1 / 8, 0, 1 / 8, 1 / 4, 1 / 8]);
  const { random } = diceFromSeed(1);
  for (const rules of [{}, { goblinsHunt: true }]) {
    const shares = kinds.map(() => 0);
    for (let trial = 0; trial < 20_000; trial++) {
      const creatures = make(...kinds);
      War.among(creatures, random, rules).play(plan(1000, 'fate', true));
      shares[creatures.findIndex((each) => !each.getAlive())] += 1 / 20_000;
    }
    chances(rules).forEach((chance, index) =>
      expect(Math.abs(shares[index] - chance)).toBeLessThan(0.01),
    );
  }
});

it('has a sample roster on which someone falls in two first five-move runs out of three', () => {
  const sampleRoster = readShippedTable('creatures.txt', ROSTER_TABLE);
  const lively = Array.from({ length: 3000 }, (_, seed) => {
    const war = War.among(sampleRoster.map(createCreature), diceFromSeed(seed).random);
    return war.play(plan(5)).moves.some(({ rule }) => rule === 'fell');
  });
  expect(lively.filter(Boolean).length / 3000).toBeGreaterThan(2 / 3);
});

it('has a sample roster whose war one member usually finishes with the 100 moves of a day', () => {
  const sampleRoster = readShippedTable('creatures.txt', ROSTER_TABLE);
  const finished = Array.from({ length: 1000 }, (_, seed) => {
    const war = War.among(sampleRoster.map(createCreature), diceFromSeed(seed).random);
    return war.play(plan(100)).stop === 'war-over';
  });
  expect(finished.filter(Boolean).length / 1000).toBeGreaterThan(0.9);
});
