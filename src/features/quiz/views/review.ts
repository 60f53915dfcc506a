// Reporting a question, and what staff see of one.
import { contentListButton } from '../../../classroom/views/course.js';
import {
  button,
  buttonRow,
  joined,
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
import { askingText, explanationOf, optionLine } from './question.js';

export function reportForm(t: Translator, id: string): Modal {
  const label = t.plain('quiz-report-label');
  const description = t.plain('quiz-report-how', { most: LONGEST_REASON });
  return {
    id: encodeId('question.send-report', { id }),
    title: t.plain('quiz-report-title'),
    fields: [{ name: 'reason', label, description, isLong: true, isOptional: true }],
  };
}

export function reportSentView(t: Translator): Message {
  const next = button(t.plain('quiz-button-next'), encodeId('quiz.next', {}), 'primary');
  return notice(t('quiz-report-sent'), buttonRow(next));
}

function optionsText(t: Translator, question: Question): string {
  return lines(
    ...question.options.flatMap((_, choice) => {
      const isKey = choice === question.right;
      return [
        `${isKey ? '✅' : '❌'} ${optionLine(t, question, choice)}`,
        !isKey && explanationOf(t, question, choice),
      ];
    }),
  );
}

/** The question with its key, each wrong option's sentence, and its reports. */
export function reviewView(t: Translator, review: Review, owner: string, news?: Phrase): Message {
  const { question, isHidden, reports, reasons, misses } = review;
  const { id, topic, level } = question;
  const title = t('quiz-review-title', { topic: subjectName(topic), level });
  const cost = { count: misses, points: POINTS_FOR_RIGHT };
  const state = lines(
    optionsText(t, question),
    '',
    reports > 0 && t('quiz-review-reports', { count: reports }),
    ...reasons.map((reason) => t('quiz-review-reason', { reason })),
    '',
    isHidden ? t('quiz-review-hidden') : misses > 0 && t('quiz-review-cost', cost),
    news && t.show(news),
  );
  return {
    embeds: [
      { color: COLORS.classroom, title, description: askingText(t, question) },
      { color: isHidden || reports > 0 ? COLORS.warning : COLORS.victory, description: state },
    ],
    rows: buttonRow(
      isHidden
        ? button(t.plain('quiz-button-restore'), encodeId('review.restore', { id }, owner))
        : button(t.plain('quiz-button-hide'), encodeId('review.hide', { id }, owner), 'danger'),
      reports > 0 &&
        button(t.plain('quiz-button-dismiss'), encodeId('review.dismiss', { id }, owner)),
    ),
  };
}

export function browseButton(t: Translator, owner: string): Button {
  return button(t.plain('quiz-button-browse'), encodeId('review.browse', {}, owner));
}

/** A review on its own, outside /class content. */
export function reviewPage(t: Translator, review: Review, owner: string, news?: Phrase): Message {
  return joined(reviewView(t, review, owner, news), {
    rows: buttonRow(browseButton(t, owner), contentListButton(t, owner)),
  });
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
