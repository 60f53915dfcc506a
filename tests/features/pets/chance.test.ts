import { range } from 'es-toolkit/math';
import { expect, it } from 'vitest';
import { xpForLevel } from '../../../src/exercises/pets/cute-creature.js';
import { Battle } from '../../../src/features/pets/rules/battle.js';
import { winChance } from '../../../src/features/pets/rules/chance.js';
import {
  drawOffer,
  mostRewarding,
  prospectOf,
  sensiblePick,
} from '../../../src/features/pets/rules/hunt.js';
import { raise } from '../../../src/features/pets/rules/species.js';
import { shippedSpecies, wildOnlySpecies } from '../../../src/features/pets/species-table.js';
import { diceFromSeed } from '../../../src/platform/dice.js';

const BATTLES = 4000;
const ground = { common: shippedSpecies(), wildOnly: wildOnlySpecies(), beaten: new Set<string>() };
const creature = (hp, attack, level = 1, element = null) => ({
  species: { name: 'Trial', hp, attack, xpValue: 150, element },
  xp: xpForLevel(level),
});
const grown = ({ species, xp }) => raise(species, xp);

function shareWon(pet, wild) {
  const { random } = diceFromSeed(7);
  const won = range(BATTLES).filter(() => {
    const battle = new Battle([grown(pet), grown(wild)], random);
    while (!battle.isOver) battle.play();
    return battle.winner === 0;
  });
  return won.length / BATTLES;
}

it.each([
  ['one hit defeats either', creature(1, 1), creature(1, 1), 0.8 / (1 - 0.2 * 0.2)],
  [
    'the stronger element strikes first',
    creature(40, 5, 20, 'water'),
    creature(40, 5, 20, 'fire'),
    1,
  ],
  ['neither can win in 100 turns', creature(9000, 1), creature(9000, 1), 0],
])('is exact where %s', (_, pet, wild, chance) => {
  expect(winChance(grown(pet), grown(wild))).toBeCloseTo(chance, 4);
});

it.each([
  ['a draw is likely', creature(9000, 1), creature(43, 1)],
  ['both have one element', creature(40, 5, 25, 'air'), creature(40, 5, 25, 'air')],
  ['only a critical hit can win', creature(40, 5, 40, 'fire'), creature(30, 5, 40, 'water')],
])('is within 3 points of played battles where %s', (_, pet, wild) => {
  expect(Math.abs(winChance(grown(pet), grown(wild)) - shareWon(pet, wild))).toBeLessThan(0.03);
});

it.each([1, 4, 12, 19, 20, 45])('offers true chances at level %i', (level) => {
  const pet = creature(40, 5, level, 'fire');
  for (const opponent of drawOffer(diceFromSeed(level).random, pet, ground)) {
    const { chance } = prospectOf(pet, opponent, ground);
    expect(Math.abs(chance - shareWon(pet, opponent))).toBeLessThan(0.03);
  }
});

it('offers three species, the rich one with the most XP, and each kind is sometimes the best', () => {
  const { random } = diceFromSeed(1);
  const best = range(1, 201).map((level) => {
    const pet = creature(40, 5, level, 'earth');
    const all = drawOffer(random, pet, ground).map((each) => prospectOf(pet, each, ground));
    const [easy, rich, other] = all;
    expect(new Set(all.map(({ opponent }) => opponent.species.name)).size).toBe(3);
    expect(rich.prize).toBeGreaterThan(Math.max(easy.prize, other.prize));
    expect(all.map(({ isWildOnly }) => isWildOnly)).toEqual([false, false, true]);
    return mostRewarding(all).opponent.kind;
  });
  expect(new Set(best).size).toBe(3);
});

it('picks a new wild-only species at a fair chance, and otherwise the most XP on average', () => {
  const [sure, rich] = [
    { chance: 1, prize: 100 },
    { chance: 0.4, prize: 300 },
  ];
  const rare = (chance) => ({ chance, prize: 150, isNew: true, isWildOnly: true });
  expect(sensiblePick([sure, rich, rare(0.5)] as never)).toEqual(rare(0.5));
  expect(sensiblePick([sure, rich, rare(0.4)] as never)).toBe(rich);
});
