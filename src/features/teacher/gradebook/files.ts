// The files that gradebooks import. They hold no display name, since Canvas would match by it.
import type { Cell } from '../../../platform/tables/csv.js';
import { ID_KINDS, mainId, type IdKind, type Student } from './student.js';

/** The assignment or grade item that the scores go to. */
export interface GradeItem {
  readonly title: string;
  readonly points: number;
}

/** A gradebook overwrites the column of the same title, so each season has its own. */
export function itemOf(season: number, points: number): GradeItem {
  return { title: season === 1 ? 'Menagerie' : `Menagerie season ${season}`, points };
}

/** None is plain `ID`, which invites Moodle's "User ID": a row number that grades other people. */
const MOODLE_HEADINGS = {
  number: 'ID number',
  login: 'Username',
  email: 'Email',
  plain: 'ID number',
  canvas: 'ID number',
} as const satisfies Record<IdKind, string>;

export interface Grade {
  readonly student: Student;
  readonly score: number;
}

/**
 * Canvas tries `ID`, `SIS User ID` and `SIS Login ID` in turn. Only its own number goes under `ID`,
 * where any other might match a different student. An id of unknown kind goes under both the others.
 */
export function canvasRows(grades: readonly Grade[], item: GradeItem): Cell[][] {
  const rows = grades.map(({ student, score }) => {
    const { canvas = '', number, login, email, plain } = student;
    return [
      mainId(student),
      canvas,
      number ?? plain ?? '',
      login ?? email ?? plain ?? '',
      '',
      score,
    ];
  });
  return [
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', item.title],
    ['Points Possible', '', '', '', '', item.points],
    ...rows,
  ];
}

/**
 * One empty id makes Moodle refuse the whole file. So it gets the kinds of id that every student
 * has, or else the commonest kind, without the students who lack it.
 */
export function moodleRows(grades: readonly Grade[], item: GradeItem): Cell[][] {
  const kinds = ID_KINDS.filter((kind) => kind !== 'canvas');
  const counts = kinds.map((kind) => grades.filter(({ student }) => student[kind]).length);
  const most = Math.max(...counts);
  const fullest = most === 0 ? (['canvas'] as const) : kinds.filter((_, at) => counts[at] === most);
  const columns = most === grades.length ? fullest : fullest.slice(0, 1);
  const rows = grades.flatMap(({ student, score }) => {
    const ids = columns.flatMap((kind) => student[kind] ?? []);
    return ids.length === columns.length ? [[...ids, score]] : [];
  });
  return [[...columns.map((kind) => MOODLE_HEADINGS[kind]), item.title], ...rows];
}
