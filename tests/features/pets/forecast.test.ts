import { expect, it } from 'vitest';
import { xpFromWildBattle } from '../../../bench/wild-battle.js';
import { battlesToEvolve } from '../../../src/features/pets/rules/forecast.js';
import { shippedSpecies } from '../../../src/features/pets/species-table.js';
import { diceFromSeed } from '../../../src/platform/dice.js';

const CAREERS = 20;
const wilds = shippedSpecies();

it.each([
  [9000, 900, 0],
  [40, 5, 0],
  [40, 5, 9000],
  [40, 5, 13_299],
  [30, 4, 0],
  [20, 4, 0],
  [25, 3, 0],
  [1, 1, 9000],
])('is within 25% of played careers for %i HP and %i attack, from %i XP', (hp, attack, start) => {
  const species = { name: 'Trial', hp, attack, xpValue: 150, element: 'fire' } as const;
  const { random } = diceFromSeed(99);
  let battles = 0;
  for (let career = 0; career < CAREERS; career++) {
    for (let xp = start; xp < 13_300; battles++) xp += xpFromWildBattle(random, species, xp, wilds);
  }
  const ratio = battlesToEvolve(species, start, wilds) / (battles / CAREERS);
  expect(Math.abs(ratio - 1)).toBeLessThan(0.25);
});

it('gives no figure for a pet that cannot win', () => {
  const species = { name: 'Trial', hp: 1, attack: 1, xpValue: 150, element: 'fire' } as const;
  expect(battlesToEvolve(species, 0, wilds)).toBeNull();
});
