import { confirmRow } from '../../../classroom/views/confirmation.js';
import { titleNote } from '../../../classroom/views/imports.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines, linesThatFit } from '../../../platform/text/format.js';
import { quoted } from '../../../platform/text/names.js';
import { list } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { classListId } from './actions.js';
import type { Enrolled, EnrolmentQuestion } from './enrolment.js';
import type { ClassListFile } from './reader.js';

/** What was taken from the file, and what was passed over. */
function fileText(t: Translator, { headings, titles }: ClassListFile): string {
  const note = titleNote(titles);
  return lines(
    headings.length > 0 && t('class-list-columns', { columns: list(headings.map(quoted), 'or') }),
    note && t.show(note),
  );
}

export function enrolledView(
  t: Translator,
  { students, linked, unlinked }: Enrolled,
  file?: ClassListFile,
): Message {
  const description = lines(
    t('class-list-saved', { students, linked }),
    unlinked > 0 && t('class-list-unlinked', { count: unlinked }),
    file && fileText(t, file),
    '',
    t('class-list-next'),
  );
  return { embeds: [{ color: COLORS.classroom, title: t('class-list-title'), description }] };
}

export function enrolQuestionView(
  t: Translator,
  { confirmationId, students, losing, named }: EnrolmentQuestion,
  file: ClassListFile,
  owner: string,
): Message {
  const all = named.map(({ name, campusId }) => t('class-list-loser', { name, id: campusId }));
  const shown = linesThatFit(all, 2000);
  const description = lines(
    t('class-list-offered', { students }),
    fileText(t, file),
    '',
    t('class-list-losing', { count: losing }),
    ...shown,
    losing > shown.length && t('teacher-final-more', { count: losing - shown.length }),
  );
  const id = classListId('class.enrol', { confirmation: confirmationId }, owner);
  return {
    embeds: [{ color: COLORS.warning, title: t('class-list-question'), description }],
    rows: confirmRow(t, t.plain('button-replace'), id),
  };
}
