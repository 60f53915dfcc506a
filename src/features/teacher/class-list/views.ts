import { confirmRow } from '../../../classroom/views/confirmation.js';
import { titleNote } from '../../../classroom/views/imports.js';
import { withAction } from '../../../platform/discord/actions.js';
import { button, buttonRow, selectRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, firstFew, lines, linesThatFit } from '../../../platform/text/format.js';
import { quoted, shorten } from '../../../platform/text/names.js';
import { list, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { ID_KINDS, linkableIds, type IdKind, type Student } from '../gradebook/student.js';
import { classListId } from './actions.js';
import { kindName } from './columns.js';
import type { Doubt, Option } from './doubts.js';
import type { Enrolled, EnrolmentQuestion } from './enrolment.js';
import type { ClassListFile } from './reader.js';

/** Three samples of this length fit under an option of a menu. */
const SAMPLE_LENGTH = 31;
const DROPPED_SHOWN = 5;

export function samplesOf({ samples = [] }: Pick<Option, 'samples'>): string {
  return samples.map((sample) => shorten(sample, SAMPLE_LENGTH)).join(' · ');
}

/** What was passed over in the file. */
export function fileNotes({ titles, dropped }: ClassListFile): Phrase[] {
  const values = dropped.map(({ line, text }) =>
    phrase('import-title', { line: String(line), text: quoted(text) }),
  );
  return [
    titleNote(titles),
    values.length > 0 && phrase('class-list-dropped', { values: firstFew(values, DROPPED_SHOWN) }),
  ].filter((note) => note !== null && note !== false);
}

export function doubtView(
  t: Translator,
  { question, options, subject }: Doubt,
  confirmation: string,
  owner: string,
): Message {
  const shown = (subject ? [subject] : options).map((each) =>
    lines(t('class-list-samples-of', { label: each.label }), t.show(samplesOf(each))),
  );
  const description = lines(t.show(question), '', ...linesThatFit(shown, 3000));
  const id = classListId('class.answer', { confirmation }, owner);
  const menu = options.map((option) => ({
    label: t.plain.show(option.label),
    value: option.answer,
    ...(option.samples?.length && { description: samplesOf(option) }),
  }));
  const footer = { text: t.plain('class-list-nothing-saved') };
  return {
    embeds: [{ color: COLORS.classroom, title: t('class-list-doubt'), description, footer }],
    rows: [
      ...selectRow(id, t.plain('class-list-choose'), menu),
      ...buttonRow(button(t.plain('button-cancel'), withAction(id, 'cancel'))),
    ],
  };
}

/** Each kind of id, with the first two and the last: a heading or a total would stand at an end. */
function idLines(t: Translator, students: readonly Student[], file?: ClassListFile): string[] {
  return ID_KINDS.flatMap((kind) => {
    const ids = students.flatMap((student) => student[kind] ?? []);
    if (ids.length === 0) return [];
    const few = ids.length > 3 ? [...ids.slice(0, 2), '…', ...ids.slice(-1)] : ids;
    const heading = file?.headings[kind];
    return lines(
      heading
        ? t('class-list-kept-from', { kind: kindName(kind), heading: quoted(heading) })
        : t('class-list-samples-of', { label: kindName(kind) }),
      t.show(few.map((id) => shorten(id, 40)).join(' · ')),
    );
  });
}

function linkableKinds(students: readonly Student[]): IdKind[] {
  return ID_KINDS.filter((kind) =>
    students.some((student) => student[kind] && linkableIds(student).includes(student[kind])),
  );
}

export function enrolledView(
  t: Translator,
  { students, linked, unlinked }: Enrolled,
  file?: ClassListFile,
): Message {
  const kinds = linkableKinds(students).map((kind) => phrase(`class-list-own-${kind}`));
  const description = lines(
    t('class-list-saved', { students: students.length, linked }),
    unlinked > 0 && t('class-list-unlinked', { count: unlinked }),
    '',
    ...idLines(t, students, file),
    '',
    ...(file ? fileNotes(file) : []).map((note) => t.show(note)),
    '',
    t('class-list-next', { kinds: list(kinds, 'or') }),
  );
  return { embeds: [{ color: COLORS.classroom, title: t('class-list-title'), description }] };
}

export function enrolQuestionView(
  t: Translator,
  { confirmationId, losing, named }: EnrolmentQuestion,
  file: ClassListFile,
  owner: string,
): Message {
  const offer = lines(
    t('class-list-offered', { students: file.students.length }),
    '',
    ...idLines(t, file.students, file),
    '',
    ...fileNotes(file).map((note) => t.show(note)),
    '',
    t('class-list-end-season-first'),
    t('class-list-losing', { count: losing }),
  );
  const all = named.map(({ name, campusId }) => t('class-list-loser', { name, id: campusId }));
  const shown = linesThatFit(all, 4000 - offer.length);
  const description = lines(
    offer,
    ...shown,
    losing > shown.length && t('teacher-final-more', { count: losing - shown.length }),
  );
  const id = classListId('class.enrol', { confirmation: confirmationId }, owner);
  return {
    embeds: [{ color: COLORS.warning, title: t('class-list-question'), description }],
    rows: confirmRow(t, t.plain('button-replace'), id),
  };
}
