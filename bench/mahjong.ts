// Measures the solitaire's layouts, dealer and solver. Fails outside the targets.
import { range, sum } from 'es-toolkit/math';
import { pick, shuffled } from '../src/exercises/random.js';
import { dailyDeal } from '../src/features/mahjong/daily-deals/daily-deal.js';
import { RandomPlayer } from '../src/features/mahjong/daily-deals/random-play.js';
import { dailyLayout } from '../src/features/mahjong/daily-deals/rota.js';
import { FULL_SET } from '../src/features/mahjong/faces/faces.js';
import { loadLayouts } from '../src/features/mahjong/layouts.js';
import { advise } from '../src/features/mahjong/rules/advice.js';
import { Board, without, type Pair, type Piece } from '../src/features/mahjong/rules/board.js';
import { deal } from '../src/features/mahjong/rules/deal.js';
import { solve } from '../src/features/mahjong/rules/solver.js';
import { diceFromSeed } from '../src/platform/dice.js';
import { groupBy, itemAt } from '../src/platform/lists.js';
import { ms, percent, quantile, timed, verdict } from './report.js';

const DEALS = 5000;
const DEALS_PER_LAYOUT = 100;
const GAMES_PER_DEAL = 100;
const GAMES = 300;
const RANDOM_DEALS = 10_000;
const HINT_BUDGET_MS = 1000;
const PROOF_BUDGET_MS = 10_000;
const PUBLISHED_UNSOLVABLE = 0.0295;

const turtle = itemAt(
  loadLayouts().filter(({ name }) => name === 'turtle'),
  0,
);
const dailyLayouts = new Set(range(10, 24).map((day) => dailyLayout(`2026-01-${day}`)));
const { random } = diceFromSeed(2150);

function within(budget: number): () => boolean {
  const deadline = performance.now() + budget;
  return () => performance.now() >= deadline;
}

function randomPair(pieces: readonly Piece[]): Pair | null {
  const groups = [...groupBy(new Board(turtle, pieces).free, ({ face }) => face.kind).values()];
  const pairs = groups.flatMap((tiles) =>
    tiles.flatMap((a, index) => tiles.slice(index + 1).map((b): Pair => [a.id, b.id])),
  );
  return pairs.length > 0 ? pick(random, pairs) : null;
}

const dealTimes: number[] = [];
for (const number of range(1, DEALS + 1)) {
  dealTimes.push(await timed(() => deal(turtle, diceFromSeed(number).random)));
}
const dealMedian = quantile(dealTimes, 0.5);
verdict(
  'a solvable Turtle deal',
  `median ${ms(dealMedian)}, p99 ${ms(quantile(dealTimes, 0.99))}`,
  dealMedian < 1,
);

for (const layout of loadLayouts()) {
  const isDaily = dailyLayouts.has(layout);
  const shares: number[] = [];
  let solved = 0;
  for (const number of range(1, DEALS_PER_LAYOUT + 1)) {
    const dice = diceFromSeed(number).random;
    const pieces = (isDaily ? dailyDeal : deal)(layout, dice);
    if (typeof solve(layout, pieces, within(PROOF_BUDGET_MS)) !== 'string') solved++;
    const player = new RandomPlayer(layout, pieces, dice);
    shares.push(range(GAMES_PER_DEAL).filter(() => player.clears()).length / GAMES_PER_DEAL);
  }
  const cleared = sum(shares) / shares.length;
  verdict(
    `${layout.name}, ${DEALS_PER_LAYOUT} ${isDaily ? 'daily' : 'numbered'} deals`,
    `random play clears ${percent(cleared, 0)} (easiest deal ${percent(quantile(shares, 1), 0)}), ` +
      `the solver ${solved}`,
    solved === DEALS_PER_LAYOUT && (!isDaily || cleared < 0.5),
  );
}

const hintTimes: number[] = [];
const kinds = { take: 0, lost: 0, unknown: 0 };
for (let game = 0; game < GAMES; game++) {
  const puzzle = { places: turtle.places, start: deal(turtle, random), taken: [] as Pair[] };
  while (puzzle.taken.length < 72) {
    hintTimes.push(await timed(() => kinds[advise(puzzle, within(HINT_BUDGET_MS)).kind]++));
    const pair = randomPair(without(puzzle.start, puzzle.taken));
    if (!pair) break;
    puzzle.taken.push(pair);
  }
}
const [median, p99, max] = [
  quantile(hintTimes, 0.5),
  quantile(hintTimes, 0.99),
  quantile(hintTimes, 1),
];
verdict(
  `a hint, over ${hintTimes.length} positions ${JSON.stringify(kinds)}`,
  `median ${ms(median)}, p99 ${ms(p99)}, max ${ms(max)}`,
  p99 < 50,
);

const tally = { unsolvable: 0, unknown: 0 };
for (let trial = 0; trial < RANDOM_DEALS; trial++) {
  const pieces = shuffled(random, FULL_SET.flat()).map((face, id) => ({
    id,
    place: id,
    face: face.id,
  }));
  const solution = solve(turtle, pieces, within(PROOF_BUDGET_MS));
  if (typeof solution === 'string') tally[solution]++;
}
const share = tally.unsolvable / RANDOM_DEALS;
const margin = 1.96 * Math.sqrt((share * (1 - share)) / RANDOM_DEALS);
verdict(
  `unsolvable among ${RANDOM_DEALS} random Turtles`,
  `${percent(share, 2)} ± ${percent(margin, 2)} at 95% confidence, with ${tally.unknown} undecided`,
  Math.abs(share - PUBLISHED_UNSOLVABLE) <= margin,
);
