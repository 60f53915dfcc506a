// Plays wild battles with every evolvable species, to check the balance. Fails outside the targets.
import { range, sum } from 'es-toolkit/math';
import { xpForLevel } from '../src/exercises/pets/cute-creature.js';
import { EVOLUTION_LEVEL } from '../src/exercises/pets/evolvable-cute-creature.js';
import { battlesToEvolve } from '../src/features/pets/rules/forecast.js';
import type { Species } from '../src/features/pets/rules/species.js';
import { shippedSpecies } from '../src/features/pets/species-table.js';
import { diceFromSeed } from '../src/platform/dice.js';
import { itemAt } from '../src/platform/lists.js';
import { benchHunts } from './hunts.js';
import { benchLineups } from './lineups.js';
import { percent, quantile, verdict } from './report.js';
import { xpFromWildBattle } from './wild-battle.js';

const BATTLES_A_LEVEL = 4000;
const CAREERS = 300;
const DAILY_ENERGY = 10;

const { random } = diceFromSeed(2150);
const all = shippedSpecies();
const starters = all.filter(({ element }) => element !== null);

function fight(species: Species, xp: number): number {
  return xpFromWildBattle(random, species, xp, all);
}

function winRate(species: Species, level: number): number {
  const wins = range(BATTLES_A_LEVEL).map(() => Math.sign(fight(species, xpForLevel(level))));
  return sum(wins) / BATTLES_A_LEVEL;
}

function battlesInCareer(species: Species): number {
  let battles = 0;
  for (let xp = 0; xp < xpForLevel(EVOLUTION_LEVEL); battles++) xp += fight(species, xp);
  return battles;
}

console.log(`Wild battles won, lowest to highest of ${starters.length} species`);
for (const level of range(1, 31)) {
  const rates = starters.map((species) => winRate(species, level));
  const [low, high] = [Math.min(...rates), Math.max(...rates)];
  const ceiling = level >= 20 && level <= 22 ? 1 : 0.9;
  verdict(`level ${level}`, `${percent(low)} to ${percent(high)}`, low >= 0.65 && high <= ceiling);
}

const days = starters.map((species) => {
  const careers = range(CAREERS).map(() => battlesInCareer(species));
  return quantile(careers, 0.5) / DAILY_ENERGY;
});
const [fastest, slowest] = [Math.min(...days), Math.max(...days)];
verdict('median days to level 20', `${fastest} to ${slowest}`, fastest >= 5 && slowest <= 9);
const errors = starters.map((species, index) => {
  const played = itemAt(days, index) * DAILY_ENERGY;
  return Math.abs((battlesToEvolve(species, 0, all) ?? Infinity) / played - 1);
});
const worst = Math.max(...errors);
verdict('largest error of /evolve’s estimate', percent(worst), worst <= 0.15);

benchHunts();
benchLineups();
