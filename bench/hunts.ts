// Plays hunts under the real rules, to check that they hold a decision and last a term.
import { range, sum } from 'es-toolkit/math';
import { xpForLevel } from '../src/exercises/pets/cute-creature.js';
import { EVOLUTION_LEVEL } from '../src/exercises/pets/evolvable-cute-creature.js';
import { pick, randomInt } from '../src/exercises/random.js';
import { Battle } from '../src/features/pets/rules/battle.js';
import {
  arrivalWeek,
  drawOffer,
  mostRewarding,
  prospectOf,
  sensiblePick,
  type Prospect,
} from '../src/features/pets/rules/hunt.js';
import { raise, type Species } from '../src/features/pets/rules/species.js';
import type { Wild } from '../src/features/pets/rules/wild.js';
import { shippedSpecies, wildOnlySpecies } from '../src/features/pets/species-table.js';
import { diceFromSeed } from '../src/platform/dice.js';
import { groupBy } from '../src/platform/lists.js';
import { percent, quantile, verdict } from './report.js';

const DAILY_ENERGY = 10;
const WEEKS = 14;
const CAREERS = 15;
const CHECK = { offers: 60, battles: 4000 };

type Strategy = (prospects: readonly Prospect[]) => Prospect;

const { random } = diceFromSeed(2150);
const [common, wildOnly] = [shippedSpecies(), wildOnlySpecies()];
const evolving = [...common, ...wildOnly].filter(({ element }) => element !== null);
const atRandom: Strategy = (prospects) => pick(random, prospects);

function wins(pet: Wild, wild: Wild): boolean {
  const battle = new Battle([raise(pet.species, pet.xp), raise(wild.species, wild.xp)], random);
  while (!battle.isOver) battle.play();
  return battle.winner === 0;
}

function prospectsFor(pet: Wild, week: number, beaten: ReadonlySet<string>): Prospect[] {
  const arrived = wildOnly.filter((_, index) => arrivalWeek(index) <= week);
  const ground = { common, wildOnly: arrived, beaten };
  return drawOffer(random, pet, ground).map((each) => prospectOf(pet, each, ground));
}

interface Step {
  readonly week: number;
  readonly prospects: readonly Prospect[];
  readonly xp: number;
}

/** A member who hunts every day with one pet, until `isOver`. */
function career(
  species: Species,
  choose: Strategy,
  isOver: (hunts: number, xp: number) => boolean,
): Step[] {
  const beaten = new Set<string>();
  const steps: Step[] = [];
  for (let xp = 0; !isOver(steps.length, xp);) {
    const week = Math.floor(steps.length / (7 * DAILY_ENERGY)) + 1;
    const prospects = prospectsFor({ species, xp }, week, beaten);
    const { opponent, prize } = choose(prospects);
    if (wins({ species, xp }, opponent)) {
      xp += prize;
      beaten.add(opponent.species.name);
    }
    steps.push({ week, prospects, xp });
  }
  return steps;
}

function checkChances(): void {
  const errors = range(1, CHECK.offers + 1).flatMap((level) => {
    const pet = { species: pick(random, common), xp: xpForLevel(level) };
    return prospectsFor(pet, WEEKS, new Set()).map(({ opponent, chance }) => {
      const won = range(CHECK.battles).filter(() => wins(pet, opponent)).length;
      return Math.abs(won / CHECK.battles - chance);
    });
  });
  const worst = Math.max(...errors);
  verdict(`largest error of ${errors.length} chances`, percent(worst), worst <= 0.03);
}

/** Both strategies meet the same offers at the same level, so that no lead compounds. */
function checkChoice(from: number, to: number): void {
  const offers = range(3000).map(() => {
    const pet = { species: pick(random, common), xp: xpForLevel(randomInt(random, from, to)) };
    return { pet, prospects: prospectsFor(pet, WEEKS, new Set()) };
  });
  const earned = (choose: Strategy): number =>
    sum(
      offers.map(({ pet, prospects }) => {
        const { opponent, prize } = choose(prospects);
        return wins(pet, opponent) ? prize : 0;
      }),
    );
  const ratio = earned(mostRewarding) / earned(atRandom);
  verdict(
    `levels ${from} to ${to}: XP of choosing well`,
    `${ratio.toFixed(2)}× random`,
    ratio >= 1.25,
  );
  const best = groupBy(offers, ({ prospects }) => mostRewarding(prospects).opponent.kind);
  const shares = (['easy', 'rich', 'other'] as const).map(
    (kind) => (best.get(kind)?.length ?? 0) / offers.length,
  );
  verdict(
    `levels ${from} to ${to}: the best pick is easy, rich, new`,
    shares.map((share) => percent(share, 0)).join(', '),
    shares.every((share) => share >= 0.1 && share <= 0.6),
  );
}

function checkEvolution(name: string, choose: Strategy): void {
  const days = evolving.map((species) => {
    const lengths = range(1, CAREERS + 1).map(
      () => career(species, choose, (_, xp) => xp >= xpForLevel(EVOLUTION_LEVEL)).length,
    );
    return quantile(lengths, 0.5) / DAILY_ENERGY;
  });
  const [fastest, slowest] = [Math.min(...days), Math.max(...days)];
  verdict(
    `median days to level 20, ${name}`,
    `${fastest} to ${slowest}`,
    fastest >= 5 && slowest <= 9,
  );
}

function checkTerm(): void {
  const terms = common.map((species) =>
    career(species, sensiblePick, (hunts) => hunts === WEEKS * 7 * DAILY_ENERGY),
  );
  const weeksWithNews = terms.map((steps) => {
    const firstMet = new Map<string, number>();
    for (const { week, prospects } of steps.toReversed()) {
      for (const { opponent } of prospects) firstMet.set(opponent.species.name, week);
    }
    return new Set(firstMet.values()).size;
  });
  const fewest = Math.min(...weeksWithNews);
  verdict(
    'fewest weeks in which a daily player meets a new species',
    `${fewest}`,
    fewest === WEEKS,
  );
}

export function benchHunts(): void {
  console.log('Hunts');
  checkChances();
  checkChoice(1, 19);
  checkChoice(20, 60);
  checkChoice(61, 250);
  checkEvolution('choosing well', mostRewarding);
  checkEvolution('with the bot choosing', sensiblePick);
  checkEvolution('choosing at random', atRandom);
  checkTerm();
}
