import { chunk } from 'es-toolkit/array';
import { daysFrom, weekOf } from '../../../classroom/calendar.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { Member } from '../../../classroom/store/member-store.js';
import { groupBy } from '../../../platform/lists.js';
import { inSlices } from '../../../platform/slices.js';
import { toCsv, toCsvFile, type Cell } from '../../../platform/tables/csv.js';
import { canvasRows, itemOf, moodleRows, type GradeItem } from '../gradebook/files.js';
import { mainId, type Student } from '../gradebook/student.js';
import type { ReportScope } from '../participation.js';
import { matchLinks } from './matching.js';
import type { Register } from './registers.js';
import { creditFor, excusedWeeks, type Credit } from './score.js';

const ROWS_AT_ONCE = 200;

/** A student and the member who linked them. Either may be missing. */
interface CreditRow extends Partial<Credit> {
  readonly student?: Student;
  readonly member?: Member;
}

export interface CreditReport {
  readonly item: GradeItem;
  readonly hasClassList: boolean;
  /** No linked member has credit in a season that follows another, so its files would be zeros. */
  readonly isEmptySeason: boolean;
  /** Students who have a row in the gradebooks' files. */
  readonly graded: number;
  /** Students on the list whom nobody has linked. They get no row. */
  readonly unclaimed: number;
  /** Students who get no row because their link is contested, or was erased after the season. */
  readonly withheld: number;
  /** Members who answered questions and linked no id, so that no gradebook gets their score. */
  readonly withoutId: number;
  /** Students whom Moodle's file leaves out, because they lack its kind of id. */
  readonly notInMoodle: number;
  /** The linked members whom a team's report leaves out. */
  readonly outsiders: readonly Member[];
  readonly excusedWeeks: readonly string[];
  readonly excusedMembers: number;
  /** The weeks in which the bot was offline for whole days, and which are not excused. */
  readonly offlineWeeks: readonly { readonly week: string; readonly days: number }[];
  readonly csv: Readonly<Record<'canvas' | 'moodle' | 'credit', string>>;
}

/** Everyone's credit for a season, read a member at a time between other servers' commands. */
export async function readCredit(
  classroom: Classroom,
  { guildId, only }: ReportScope,
  register: Register,
): Promise<CreditReport> {
  const { season, rule, excuses, lastWeek } = register;
  const students = register.students ?? register.links.map(({ campusId }) => ({ plain: campusId }));
  const { linkOf } = matchLinks(students, register.links);
  const linked = new Set([...linkOf.values()].map(({ memberId }) => memberId));

  const ofMember = new Map<string, Credit & { member: Member }>();
  const outsiders: Member[] = [];
  const daysInUse = new Set<string>();
  let mostWeeks = 0;
  await inSlices(classroom.members.all(guildId), (member) => {
    const days = classroom.agenda.daysAnswered({ guildId, userId: member.id }, season);
    for (const day of days) daysInUse.add(day);
    const credit = creditFor(days, rule, excusedWeeks(excuses, member.id, lastWeek));
    const isLinked = linked.has(member.id);
    if (isLinked) mostWeeks = Math.max(mostWeeks, credit.weeks);
    if (only && !only.has(member.id)) {
      if (isLinked) outsiders.push(member);
    } else if (days.length > 0 || isLinked) ofMember.set(member.id, { member, ...credit });
  });

  const rows = students.map((student) => {
    const credit = ofMember.get(linkOf.get(student)?.memberId ?? '');
    return credit ? { ...credit, student } : { student };
  });
  const grades = rows.filter((row) => 'score' in row);
  const withoutId = [...ofMember].filter(([id]) => !linked.has(id)).map(([, row]) => row);
  const item = itemOf(season, rule.creditPoints);
  const moodle = moodleRows(grades, item);
  const forEveryone = excusedWeeks(excuses, null, lastWeek);
  return {
    item,
    hasClassList: register.students !== undefined,
    isEmptySeason: season > 1 && mostWeeks === 0,
    graded: grades.length,
    unclaimed: Math.max(0, students.length - linkOf.size - register.withheld),
    withheld: register.withheld,
    withoutId: withoutId.length,
    notInMoodle: grades.length - (moodle.length - 1),
    outsiders,
    excusedWeeks: forEveryone,
    excusedMembers: new Set(excuses.flatMap(({ memberId }) => memberId ?? [])).size,
    offlineWeeks: offlineWeeks(register, daysInUse).filter(
      ({ week }) => !forEveryone.includes(week),
    ),
    csv: {
      canvas: await inCsv(canvasRows(grades, item)),
      moodle: await inCsv(moodle),
      credit:
        toCsvFile([['campus_id', 'name', 'id', 'weeks', 'score']]) +
        (await inCsv([...(only ? grades : rows), ...withoutId].map(creditCells))),
    },
  };
}

/** The bot looks at the clock only hourly, so a day on which somebody answered is no outage. */
function offlineWeeks(
  { outages }: Register,
  daysInUse: ReadonlySet<string>,
): CreditReport['offlineWeeks'] {
  const days = outages
    .flatMap(({ firstDay, lastDay }) => daysFrom(firstDay, lastDay))
    .filter((day) => !daysInUse.has(day));
  return [...groupBy(days, weekOf)].map(([week, { length }]) => ({ week, days: length }));
}

/** This file is for people to read, so apostrophes keep a spreadsheet from changing its ids. */
function creditCells({ student, member, weeks, score }: CreditRow): Cell[] {
  return [
    student ? `'${mainId(student)}` : '',
    member?.name ?? '',
    member ? `'${member.id}` : '',
    weeks ?? '',
    score ?? '',
  ];
}

async function inCsv(rows: readonly Cell[][]): Promise<string> {
  const parts: string[] = [];
  await inSlices(chunk(rows, ROWS_AT_ONCE), (some) => parts.push(toCsv(some)));
  return parts.join('');
}
