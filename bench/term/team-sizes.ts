// Whether a small team has the same chance as a large one that is equally good.
import { range, sum } from 'es-toolkit/math';
import type { TeamStanding } from '../../src/classroom/team-standings.js';
import { shuffled, type Random } from '../../src/exercises/random.js';
import { groupBy, itemAt } from '../../src/platform/lists.js';
import { percent, verdict } from '../report.js';
import { LARGE_TEAM, SMALL_TEAM, STUDENTS, TEAMS, type Student } from './students.js';
import type { StudentWeek, TermRecord } from './term.js';

const REDRAWS = 500;

/** For each of `TEAMS`. */
type Scores = readonly number[];

/** Sets every small team against every large one. A tie is half a win. */
function smallTeamsWins(scores: Scores): number[] {
  const ofSize = (size: number): number[] =>
    scores.filter((_, index) => itemAt(TEAMS, index).size === size);
  return ofSize(SMALL_TEAM).flatMap((small) =>
    ofSize(LARGE_TEAM).map((large) => (Math.sign(small - large) + 1) / 2),
  );
}

function scoresOf(
  week: readonly StudentWeek[],
  roleOf: (student: Student) => string | undefined,
): Scores {
  return TEAMS.map(({ id }) => {
    const players = week.filter(({ student }) => roleOf(student) === id);
    const points = sum(players.flatMap((each) => [...each.points.values()]));
    return Math.round((10 * points) / players.length) / 10;
  });
}

/** New teams that are as equal as the real ones: students swap only with their like. */
function redraw(random: Random): Map<Student, string> {
  const groups = groupBy(STUDENTS, ({ kind, habit }) => `${kind} ${habit}`).values();
  return new Map(
    [...groups].flatMap((alike) =>
      shuffled(random, alike).map(
        (student, index) => [student, itemAt(alike, index).roleId] as const,
      ),
    ),
  );
}

/** @throws Error unless the teams' leaderboard agrees with the members' own points. */
function checkedScores(week: readonly StudentWeek[], standings: readonly TeamStanding[]): Scores {
  const shown = TEAMS.map(({ id }) => standings.find(({ team }) => team.roleId === id)?.score);
  const scores = scoresOf(week, ({ roleId }) => roleId);
  if (shown.join() === scores.join()) return scores;
  throw new Error(
    `The teams score ${shown.join()}, and their members’ points give ${scores.join()}.`,
  );
}

/**
 * A term has too few weeks to tell 35% from 50%. A team changes nobody's play, so the same weeks are
 * scored again with the teams drawn anew, and that figure is the one judged.
 */
export function reportTeamSizes(terms: readonly TermRecord[], random: Random): void {
  const weeks = terms.flatMap(({ studentWeeks, teamStandings }) =>
    teamStandings.map((standings, index) => ({
      standings,
      players: studentWeeks.filter(({ week }) => week === index + 1),
    })),
  );
  const played = weeks.flatMap(({ players, standings }) =>
    smallTeamsWins(checkedScores(players, standings)),
  );
  const redrawn = range(REDRAWS).flatMap(() => {
    const roles = redraw(random);
    return weeks.flatMap(({ players }) =>
      smallTeamsWins(scoresOf(players, (student) => roles.get(student))),
    );
  });
  const share = sum(redrawn) / redrawn.length;
  verdict(
    `weeks that a team of ${SMALL_TEAM} wins against one of ${LARGE_TEAM}`,
    `${percent(share)} over ${REDRAWS} draws of the teams, and ${sum(played)} of ${played.length} as played`,
    share >= 0.35 && share <= 0.65,
  );
}
