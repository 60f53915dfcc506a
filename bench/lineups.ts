// Plays line-up duels, to check that neither role has an advantage and that the order matters.
import { range } from 'es-toolkit/math';
import type { Element } from '../src/exercises/pets/element.js';
import { pick, randomInt, shuffled, type Random } from '../src/exercises/random.js';
import {
  LINEUP_SIZE,
  playFight,
  TOP_LEVEL,
  winnerOf,
  type Entrant,
} from '../src/features/pets/lineups/rules.js';
import type { Side } from '../src/features/pets/rules/battle.js';
import type { Species } from '../src/features/pets/rules/species.js';
import { shippedSpecies } from '../src/features/pets/species-table.js';
import { diceFromSeed } from '../src/platform/dice.js';
import { itemAt } from '../src/platform/lists.js';
import { percent, verdict } from './report.js';

const DUELS = 4000;
const LEVELS = [1, 10, 19, 20];

type Lineup = readonly Entrant[];

function duel(challenger: Lineup, defender: Lineup, random: Random): Side | null {
  return winnerOf(
    challenger.map((first, fight) => playFight(first, itemAt(defender, fight), random)),
  );
}

function checkFairness(name: string, deal: () => Lineup, random: Random): void {
  const winners = range(DUELS).map(() => {
    const lineup = deal();
    return duel(shuffled(random, lineup), shuffled(random, lineup), random);
  });
  const decided = winners.filter((winner) => winner !== null);
  const share = decided.filter((winner) => winner === 0).length / decided.length;
  const figure = `the challenger wins ${percent(share)} of ${decided.length} decided duels in ${DUELS}`;
  verdict(name, figure, Math.max(share, 1 - share) <= 0.55);
}

/** Fire, water and air in every order, against fire, water and earth. */
function reportOrders(all: readonly Species[], random: Random): void {
  const lineupOf = (...elements: Element[]): Lineup =>
    elements.map((element) => ({
      species: itemAt(
        all.filter((each) => each.element === element),
        0,
      ),
      level: TOP_LEVEL,
    }));
  const [own, theirs] = [lineupOf('fire', 'water', 'air'), lineupOf('fire', 'water', 'earth')];
  const turns = own.map((_, start) => [...own.slice(start), ...own.slice(0, start)]);
  const chances = [...turns, ...turns.map((order) => order.toReversed())].map(
    (order) =>
      range(DUELS / 4).filter(() => duel(order, theirs, random) === 0).length / (DUELS / 4),
  );
  console.log(
    `       chance to win by the order alone: ${percent(Math.min(...chances))} to ${percent(Math.max(...chances))}`,
  );
}

export function benchLineups(): void {
  const { random } = diceFromSeed(2151);
  const all = shippedSpecies();
  const lineupAt = (levelOf: () => number): Lineup =>
    range(LINEUP_SIZE).map(() => ({ species: pick(random, all), level: levelOf() }));
  console.log('Line-up duels between the same three pets, each side in a random order');
  for (const level of LEVELS) checkFairness(`level ${level}`, () => lineupAt(() => level), random);
  checkFairness('mixed levels', () => lineupAt(() => randomInt(random, 1, TOP_LEVEL)), random);
  reportOrders(all, random);
}
