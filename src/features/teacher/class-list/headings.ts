// The headings that are known. They only spare the teacher a question: any other heading is asked about.
import { headingKey } from '../../../platform/tables/header.js';
import type { Row } from '../../../platform/tables/sheet.js';
import type { IdKind } from '../gradebook/student.js';

const CANVAS_NUMBERS = ['sisuserid', 'studentsisid', 'sisid'];

/** The headings of each kind of id, as `headingKey` gives them, with the likeliest first. */
const HEADINGS = {
  number: [
    ...[...CANVAS_NUMBERS, 'orgdefinedid', 'idnumber', 'studentnumber', 'studentno'],
    ...['studentidnumber', 'campusid', 'universityid', 'matriculationnumber', 'rollnumber'],
    ...['rollno', 'idnummer', 'matrikelnummer', 'numérodidentification', 'númerodeid', '学号'],
    ...['studentid', 'sid'],
  ],
  login: [
    ...['sisloginid', 'username', 'loginid', 'login', 'netid'],
    ...['anmeldename', 'nombredeusuario', '用户名'],
  ],
  email: [
    ...['emailaddress', 'email', 'studentemail', 'mail'],
    ...['emailadresse', 'adressedecourriel', 'direccióndecorreo', '电子邮件地址', '邮箱'],
  ],
  plain: ['id', 'ids', 'studentids', 'userid', 'uid'],
};

/** Programs put these over numbers of their own, too. */
const VAGUE = new Set(['studentid', 'sid', ...HEADINGS.plain]);

const NAME_HEADINGS = new Set([
  ...['name', 'names', 'student', 'students', 'studentname', 'fullname'],
  ...['firstname', 'lastname', 'surname', 'vorname', 'nachname', 'nombre', 'apellidos', '姓名'],
]);

const KNOWN = Object.entries(HEADINGS).flatMap(([kind, keys]) =>
  keys.map((key) => ({ key, kind: kind as IdKind })),
);

const MEANINGS = new Map(
  KNOWN.map(({ key, kind }, rank) => [key, { kind, rank, isVague: VAGUE.has(key) }]),
);

export interface Meaning {
  readonly kind: IdKind;
  /** Of two columns of one kind, that with the lower rank is the likelier. */
  readonly rank: number;
  readonly isVague: boolean;
}

export function meaningOf(heading: string): Meaning | undefined {
  return MEANINGS.get(keyOf(heading));
}

export function isNameHeading(heading: string): boolean {
  return NAME_HEADINGS.has(keyOf(heading));
}

/** Where Canvas's own number stands: under `ID` in its gradebook, and `Student ID` in its roster. */
export function canvasColumn({ cells }: Row, hasPointsPossible: boolean): number {
  const keys = cells.map(keyOf);
  if (keys.includes('studentsisid')) return keys.indexOf('studentid');
  const isGradebook =
    hasPointsPossible || keys.includes('sisuserid') || keys.includes('sisloginid');
  return isGradebook ? keys.indexOf('id') : -1;
}

/** Canvas's roster, from which the student numbers may have been removed, or a school's own list. */
export function mayBeCanvasRoster({ cells }: Row): boolean {
  return ['studentid', 'sectionname'].every((key) => cells.map(keyOf).includes(key));
}

/** `ID007` is an id and `Email (4711)` is an assignment, so neither is a heading. */
function keyOf(cell: string): string {
  return /[\d@]/.test(cell) ? '' : headingKey(cell);
}
