import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunk, countBy } from 'es-toolkit/array';
import { weekOf } from '../../classroom/calendar.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { WeekOfPlay } from '../../classroom/store/ledger-store.js';
import type { Member } from '../../classroom/store/member-store.js';
import { inSlices } from '../../platform/slices.js';
import { toCsv, toCsvFile } from '../../platform/tables/csv.js';

const HEADER = ['week', 'name', 'id', 'days_active', 'games', 'points', 'tasks_passed'];
const ROWS_AT_ONCE = 200;

/** Whom a report covers. */
export interface ReportScope {
  readonly guildId: string;
  /** The ids of one team's members. Without it, the report covers everyone. */
  readonly only?: ReadonlySet<string> | undefined;
}

/** Who played when in a season, as CSV. It includes those who are off the leaderboards. */
export interface Participation {
  readonly members: number;
  readonly csv: string;
}

/**
 * A row for each member who took part and each week in which anyone did. A term's history is
 * large, so it is read a member at a time, between other servers' commands.
 */
export async function readParticipation(
  classroom: Classroom,
  { guildId, only }: ReportScope,
  season: number,
): Promise<Participation> {
  const players: {
    member: Member;
    weeks: Map<string, WeekOfPlay>;
    tasks: Partial<Record<string, number>>;
  }[] = [];
  const mondays = new Set<string>();
  await nextTurn(); // The step that asks for a report is long enough by itself.
  await inSlices(classroom.members.all(guildId), (member) => {
    if (only && !only.has(member.id)) return;
    const key = { guildId, userId: member.id };
    const weeks = new Map(classroom.standings.weeks(key, season).map((each) => [each.week, each]));
    const passedOn = classroom.features.flatMap(
      ({ feature, parts }) => feature.tasksPassed?.(parts, key, season) ?? [],
    );
    const tasks = countBy(passedOn, (day) => weekOf(day));
    const active = [...weeks.keys(), ...Object.keys(tasks)];
    for (const week of active) mondays.add(week);
    if (active.length > 0) players.push({ member, weeks, tasks });
  });

  const parts = [toCsvFile([HEADER])];
  for (const week of [...mondays].sort()) {
    await inSlices(chunk(players, ROWS_AT_ONCE), (some) => {
      const rows = some.map(({ member, weeks, tasks }) => {
        const { daysActive = 0, games = 0, points = 0 } = weeks.get(week) ?? {};
        // The apostrophe keeps a spreadsheet from rounding the id.
        return [week, member.name, `'${member.id}`, daysActive, games, points, tasks[week] ?? 0];
      });
      parts.push(toCsv(rows));
    });
  }
  return { members: players.length, csv: parts.join('') };
}
