import { range } from 'es-toolkit/math';
import type { TeamStanding } from '../../src/classroom/team-standings.js';
import { shuffled } from '../../src/exercises/random.js';
import { GAMES } from '../../src/features/index.js';
import { groupBy, itemAt } from '../../src/platform/lists.js';
import type { Activity, School } from './school.js';
import { STUDENTS, TEAMS, WEEKS, type Student } from './students.js';

/** One student's part in one week. */
export interface StudentWeek {
  readonly student: Student;
  readonly week: number;
  readonly days: number;
  /** By game. */
  readonly points: ReadonlyMap<string, number>;
}

export interface TermRecord {
  readonly studentWeeks: readonly StudentWeek[];
  /** For each week. */
  readonly teamStandings: readonly (readonly TeamStanding[])[];
}

/** Plays a whole term, and reads each week's results from the leaderboards. */
export async function playTerm(
  school: School,
  activities: readonly Activity[],
): Promise<TermRecord> {
  const { classroom, teacher } = school.app;
  for (const role of TEAMS)
    await school.asTeacher((caller) => teacher.teamChanges.add(caller, role));
  const studentWeeks: StudentWeek[] = [];
  const teamStandings: TeamStanding[][] = [];
  for (const week of range(1, WEEKS + 1)) {
    const monday = school.callerFor(itemAt(STUDENTS, 0));
    const visits: Student[] = [];
    for (let day = 0; day < 7; day++) visits.push(...(await playDay(school, activities, week)));
    // Sunday's arena is paid on Monday, so the week is read only now.
    teamStandings.push(classroom.teamStandings.of(monday, 'week'));
    const boards = GAMES.map((game) => ({
      game,
      standings: classroom.standings.of(monday, 'week', game),
    }));
    for (const [student, { length: days }] of groupBy(visits, (each) => each)) {
      const points = boards.map(
        ({ game, standings }) =>
          [game, standings.find(({ memberId }) => memberId === student.id)?.points ?? 0] as const,
      );
      studentWeeks.push({ student, week, days, points: new Map(points) });
    }
  }
  return { studentWeeks, teamStandings };
}

/** Returns who played. */
async function playDay(
  school: School,
  activities: readonly Activity[],
  week: number,
): Promise<Student[]> {
  const present = shuffled(school.random, STUDENTS).filter(
    ({ firstWeek, habit }) => week >= firstWeek && school.random() < habit,
  );
  for (const student of present) {
    for (const activity of activities) await activity.play(student, week);
  }
  await school.nextMorning();
  return present;
}
