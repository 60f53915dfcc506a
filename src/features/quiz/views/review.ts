// Reporting a question, and what staff see of one.
import { compact } from 'es-toolkit/array';
import { contentItemRow, contentListButton } from '../../../classroom/views/course.js';
import {
  button,
  buttonRow,
  joined,
  listFields,
  notice,
  selectRow,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message, Modal } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { POINTS_FOR_RIGHT } from '../daily.js';
import { headlineOf } from '../headline.js';
import type { Question, Subject } from '../questions/question.js';
import { LONGEST_REASON, type Review } from '../reviews.js';
import { subjectName, SUBJECTS } from '../subjects.js';
import { askingText, explainedEmbed, explanationOf, onwardButton, optionLine } from './question.js';

export function reportForm(t: Translator, id: string): Modal {
  const label = t.plain('quiz-report-label');
  const description = t.plain('quiz-report-how', { most: LONGEST_REASON });
  return {
    id: encodeId('question.send-report', { id }),
    title: t.plain('quiz-report-title'),
    fields: [{ name: 'reason', label, description, isLong: true, isOptional: true }],
  };
}

/** @param isWaiting The member has not answered all of today's questions. */
export function reportSentView(t: Translator, isWaiting: boolean): Message {
  return notice(t('quiz-report-sent'), buttonRow(onwardButton(t, isWaiting)));
}

function titleOf(t: Translator, { topic, level }: Question): string {
  return t('quiz-review-title', { topic: subjectName(topic), level });
}

function markedLine(t: Translator, question: Question, choice: number): string {
  return `${choice === question.right ? '✅' : '❌'} ${optionLine(t, question, choice)}`;
}

/** The question with its key and its reports. */
export function reviewView(t: Translator, review: Review, owner: string, news?: Phrase): Message {
  const { question, isHidden, reports, reasons, misses } = review;
  const { id, options } = question;
  const cost = { count: misses, points: POINTS_FOR_RIGHT };
  const description = lines(
    askingText(t, question),
    ...options.map((_, choice) => markedLine(t, question, choice)),
  );
  // A long question leaves no room in the description for its reports.
  const state = compact([
    reports > 0 && t('quiz-review-reports', { count: reports }),
    ...reasons.map((reason) => t('quiz-review-reason', { reason })),
    isHidden ? t('quiz-review-hidden') : misses > 0 && t('quiz-review-cost', cost),
    news && t.show(news),
  ]);
  const fields = listFields('\u200b', state);
  const color = isHidden || reports > 0 ? COLORS.warning : COLORS.classroom;
  return {
    embeds: [{ color, title: titleOf(t, question), description, fields }],
    rows: buttonRow(
      button(t.plain('quiz-button-why'), encodeId('review.turn', { id, side: 'why' }, owner)),
      isHidden
        ? button(t.plain('quiz-button-restore'), encodeId('review.restore', { id }, owner))
        : button(t.plain('quiz-button-hide'), encodeId('review.hide', { id }, owner), 'danger'),
      reports > 0 &&
        button(t.plain('quiz-button-dismiss'), encodeId('review.dismiss', { id }, owner)),
    ),
  };
}

/** What a student reads after each wrong option. */
export function explanationsView(t: Translator, question: Question, owner: string): Message {
  const { id, options, right } = question;
  const words = lines(
    ...options.flatMap((_, choice) =>
      choice === right
        ? []
        : [markedLine(t, question, choice), explanationOf(t, question, choice), ''],
    ),
  );
  return {
    embeds: [explainedEmbed(t, titleOf(t, question), question, words)],
    rows: buttonRow(
      button(
        t.plain('quiz-button-review-back'),
        encodeId('review.turn', { id, side: 'key' }, owner),
      ),
    ),
  };
}

export function browseButton(t: Translator, owner: string): Button {
  return button(t.plain('quiz-button-browse'), encodeId('review.browse', {}, owner));
}

/** A review with the buttons that /class content gives it, however staff came to it. */
export function reviewPage(t: Translator, review: Review, owner: string, news?: Phrase): Message {
  const { question, isOwn, reports } = review;
  const rows = isOwn
    ? contentItemRow(t, { kind: 'question', id: question.template }, owner)
    : buttonRow(contentListButton(t, owner), reports === 0 && browseButton(t, owner));
  return joined(reviewView(t, review, owner, news), { rows });
}

/** The bank, by topic. */
export function browseView(
  t: Translator,
  topic: Subject | undefined,
  questions: readonly Question[],
  owner: string,
): Message {
  return notice(t('quiz-browse'), [
    ...selectRow(
      encodeId('review.browse', {}, owner),
      topic ? t.plain.show(subjectName(topic)) : t.plain('quiz-browse-topic'),
      SUBJECTS.map((value) => ({ label: t.plain.show(subjectName(value)), value })),
    ),
    ...selectRow(
      encodeId('review.open', {}, owner),
      t.plain('quiz-browse-question'),
      questions.map((each) => ({
        label: t.plain('quiz-browse-option', {
          level: each.level,
          code: headlineOf(each),
        }),
        value: each.id,
      })),
    ),
    ...buttonRow(contentListButton(t, owner)),
  ]);
}
