import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunk } from 'es-toolkit/array';
import type { Classroom } from '../../classroom/classroom.js';
import type { WeekOfPlay } from '../../classroom/store/ledger-store.js';
import type { Member } from '../../classroom/store/member-store.js';
import { inSlices } from '../../platform/slices.js';
import { toCsv, toCsvFile } from '../../platform/tables/csv.js';

const HEADER = ['week', 'name', 'id', 'days_active', 'games', 'points'];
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
  const players: { member: Member; weeks: Map<string, WeekOfPlay> }[] = [];
  const mondays = new Set<string>();
  await nextTurn(); // The step that asks for a report is long enough by itself.
  await inSlices(classroom.members.all(guildId), (member) => {
    if (only && !only.has(member.id)) return;
    const weeks = classroom.standings.weeks({ guildId, userId: member.id }, season);
    for (const { week } of weeks) mondays.add(week);
    if (weeks.length > 0)
      players.push({ member, weeks: new Map(weeks.map((each) => [each.week, each])) });
  });

  const parts = [toCsvFile([HEADER])];
  for (const week of [...mondays].sort()) {
    await inSlices(chunk(players, ROWS_AT_ONCE), (some) => {
      const rows = some.map(({ member, weeks }) => {
        const { daysActive = 0, games = 0, points = 0 } = weeks.get(week) ?? {};
        // The apostrophe keeps a spreadsheet from rounding the id.
        return [week, member.name, `'${member.id}`, daysActive, games, points];
      });
      parts.push(toCsv(rows));
    });
  }
  return { members: players.length, csv: parts.join('') };
}
