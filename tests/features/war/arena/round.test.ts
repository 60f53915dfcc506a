import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARENA_TYPES, playRound } from '../../../../src/features/war/arena/round.js';
import { diceFromSeed } from '../../../../src/platform/dice.js';

const entrant = fc.record({ type: fc.constantFrom(...ARENA_TYPES), isEquipped: fc.boolean() });
const play = (entrants, seed) => playRound(entrants, diceFromSeed(seed).random);

/** The rules once more, without the classes. */
function kills(attacker, victim) {
  if (!attacker.isEquipped || victim.type === 'Dragon') return false;
  if (victim.type === 'Elf' && victim.isEquipped) return false;
  return attacker.type === 'Dragon' || (attacker.type === 'Genie' && victim.type !== 'Genie');
}
const SURVIVAL = { Goblin: 20, Elf: 6, Genie: 7, Dragon: 1 };
const KILL = { Goblin: 0, Elf: 0, Genie: 10, Dragon: 6 };

test('a round follows the rules of the war, and pays by the table', () => {
  const property = fc.property(
    fc.array(entrant, { maxLength: 40, size: 'max' }),
    fc.nat(),
    (entrants, seed) => {
      const { scorecards, moves } = play(entrants, seed);
      expect(scorecards).toHaveLength(Math.max(8, entrants.length));
      expect(scorecards.slice(0, entrants.length)).toMatchObject(
        entrants.map((each) => ({ ...each })),
      );

      const fallen = new Set();
      const killCounts = scorecards.map(() => 0);
      for (const { attacker, victim, rule } of moves) {
        expect(attacker === victim || fallen.has(attacker) || fallen.has(victim)).toBe(false);
        expect(rule === 'fell').toBe(kills(scorecards[attacker], scorecards[victim]));
        if (rule !== 'fell') continue;
        fallen.add(victim);
        killCounts[attacker]++;
      }
      if (fallen.size < scorecards.length - 1) expect(moves).toHaveLength(2 * scorecards.length);
      expect(scorecards.map(({ points }) => points)).toEqual(
        scorecards.map(
          ({ type }, at) => (fallen.has(at) ? 0 : SURVIVAL[type]) + killCounts[at] * KILL[type],
        ),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the same dice replay a round, and other dice give another', () => {
  const entrants = [{ type: 'Genie', isEquipped: true }];
  expect(play(entrants, 1)).toEqual(play(entrants, 1));
  expect(play(entrants, 1)).not.toEqual(play(entrants, 2));
});

test('every pair of creatures is drawn about as often', () => {
  const elves = Array(8).fill({ type: 'Elf', isEquipped: true });
  const { random } = diceFromSeed(1);
  const counts = new Map();
  for (let round = 0; round < 700; round++) {
    for (const { attacker, victim } of playRound(elves, random).moves) {
      counts.set(`${attacker} ${victim}`, (counts.get(`${attacker} ${victim}`) ?? 0) + 1);
    }
  }
  expect(counts.size).toBe(56);
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(55);
});
