// The figures that a term is judged by, each against its target.
import { sum } from 'es-toolkit/math';
import type { Random } from '../../src/exercises/random.js';
import { GAMES } from '../../src/features/index.js';
import { ARENA_TYPES } from '../../src/features/war/arena/round.js';
import { itemAt } from '../../src/platform/lists.js';
import { percent, verdict } from '../report.js';
import { goodPlay } from './arena-strategy.js';
import { USUALLY_EQUIPPED } from './arena.js';
import { LATE_START_WEEK, type Kind } from './students.js';
import type { StudentWeek, TermRecord } from './term.js';

function pointsADay(weeks: readonly StudentWeek[], games: readonly string[] = GAMES): number {
  const earned = weeks.flatMap(({ points }) => games.map((game) => points.get(game) ?? 0));
  return sum(earned) / sum(weeks.map(({ days }) => days));
}

function weeksOf(terms: readonly TermRecord[], kind: Kind): StudentWeek[] {
  return terms
    .flatMap(({ studentWeeks }) => studentWeeks)
    .filter(({ student }) => student.kind === kind);
}

/** Points are for each day played, so that how often a student came makes no difference. */
function compare(what: string, some: StudentWeek[], others: StudentWeek[], least: number): void {
  const pair = (games?: string[]): string =>
    `${pointsADay(some, games).toFixed(1)} against ${pointsADay(others, games).toFixed(1)}`;
  const ratio = pointsADay(some) / pointsADay(others);
  verdict(what, `${ratio.toFixed(2)}×, ${pair()} points a day`, ratio >= least);
  const played = GAMES.filter((game) => pointsADay([...some, ...others], [game]) > 0);
  console.log(`         ${played.map((game) => `${game} ${pair([game])}`).join(', ')}`);
}

export function reportKnowledge(terms: readonly TermRecord[]): void {
  compare(
    'knowing the rules against random taps',
    weeksOf(terms, 'expert'),
    weeksOf(terms, 'guesser'),
    1.5,
  );
}

export function reportLateStart(terms: readonly TermRecord[]): void {
  const inSecondWeek = (kind: Kind): StudentWeek[] =>
    weeksOf(terms, kind).filter(({ week }) => week === LATE_START_WEEK + 1);
  compare(
    'a latecomer’s second week against an equal student',
    inSecondWeek('latecomer'),
    inSecondWeek('expert'),
    0.85,
  );
}

export function reportArenaShares(random: Random): void {
  for (const equippedShare of [USUALLY_EQUIPPED, 1]) {
    for (const size of [12, 30, 120]) {
      const { shares, gainLeft } = goodPlay(random, size, equippedShare);
      const named = ARENA_TYPES.map(
        (type, index) => `${type} ${percent(itemAt(shares, index), 0)}`,
      );
      verdict(
        `arena of ${size}, ${percent(equippedShare, 0)} equipped`,
        `${named.join(', ')}; another pick gains ${gainLeft.toFixed(2)} points`,
        shares.every((share) => share >= 0.15 && share <= 0.4),
      );
    }
  }
}
