// Plays wild battles with every evolvable species, to check the balance. Fails outside the targets.
import { range, sum } from '../src/domain/lists.js';
import { Battle } from '../src/domain/pets/battle.js';
import { xpForLevel } from '../src/domain/pets/cute-creature.js';
import { EVOLUTION_LEVEL } from '../src/domain/pets/evolvable-cute-creature.js';
import { raise, type Species } from '../src/domain/pets/species.js';
import { battlesToEvolve, meetWild } from '../src/domain/pets/wild.js';
import { diceFromSeed } from '../src/domain/random.js';
import { loadContent } from '../src/tables/content.js';
import { percent, quantile, verdict } from './report.js';

const BATTLES_A_LEVEL = 4000;
const CAREERS = 300;
const DAILY_ENERGY = 10;

const { random } = diceFromSeed(2150);
const all = loadContent().species;
const starters = all.filter(({ element }) => element !== null);

/** The XP that one wild battle earns, with both sides playing their best move. */
function fight(species: Species, xp: number): number {
  const pet = raise(species, xp);
  const wild = meetWild(random, pet.level, all);
  const battle = new Battle([pet, raise(wild.species, wild.xp)], random);
  while (!battle.isOver) battle.play();
  return pet.xp - xp;
}

function winRate(species: Species, level: number): number {
  const wins = range(1, BATTLES_A_LEVEL).map(() => Math.sign(fight(species, xpForLevel(level))));
  return sum(wins) / BATTLES_A_LEVEL;
}

function battlesInCareer(species: Species): number {
  let battles = 0;
  for (let xp = 0; xp < xpForLevel(EVOLUTION_LEVEL); battles++) xp += fight(species, xp);
  return battles;
}

console.log(`Wild battles won, lowest to highest of ${starters.length} species`);
for (const level of range(1, 30)) {
  const rates = starters.map((species) => winRate(species, level));
  const [low, high] = [Math.min(...rates), Math.max(...rates)];
  const ceiling = level >= 20 && level <= 22 ? 1 : 0.9;
  verdict(`level ${level}`, `${percent(low)} to ${percent(high)}`, low >= 0.65 && high <= ceiling);
}

const days = starters.map((species) => {
  const careers = range(1, CAREERS).map(() => battlesInCareer(species));
  return quantile(careers, 0.5) / DAILY_ENERGY;
});
const [fastest, slowest] = [Math.min(...days), Math.max(...days)];
verdict('median days to level 20', `${fastest} to ${slowest}`, fastest >= 5 && slowest <= 9);
console.log(`/evolve tells a new pet to expect ${battlesToEvolve(0)} battles`);
