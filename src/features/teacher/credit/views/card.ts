import type { Caller } from '../../../../classroom/caller.js';
import { cardButton } from '../../../../classroom/views/agenda.js';
import { button, buttonRow, notice } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { calendarDate, moment } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { CreditStanding } from '../credits.js';
import { linkButton } from './links.js';

/** A longer row of squares would fill a phone's screen. */
const MOST_SQUARES = 20;

export function creditView(
  t: Translator,
  standing: CreditStanding,
  { userId, isStaff }: Caller,
  isJustLinked: boolean,
): Message {
  const { score, weeks, creditWeeks, creditDays, creditPoints, campusId: id } = standing;
  const reached = Math.min(weeks, creditWeeks);
  const isOff = standing.quizOpensOn === null;
  if (isOff && weeks === 0 && id === null) return notice(t('credit-none-here'));
  const description = lines(
    isJustLinked && id !== null && t('credit-linked', { id }),
    isJustLinked && !standing.hasClassList && t('credit-linked-unchecked'),
    '',
    t('credit-score', { score, points: creditPoints }),
    creditWeeks <= MOST_SQUARES && '🟩'.repeat(reached) + '⬜'.repeat(creditWeeks - reached),
    t('credit-weeks', { weeks: reached, goal: creditWeeks }),
    '',
    nextStep(t, standing),
    '',
    !isOff && !isJustLinked && t('credit-rule', { days: creditDays }),
    '',
    id === null && t(isStaff ? 'credit-staff-look-up' : 'credit-no-id'),
    id !== null && !isJustLinked && t('credit-own-id', { id }),
  );
  return {
    embeds: [{ color: COLORS.classroom, title: t('credit-title'), description }],
    rows: buttonRow(
      id === null && linkButton(t, isStaff ? 'credit-look-up-button' : 'credit-link-button'),
      !isOff && cardButton(t),
      id !== null && button(t.plain('credit-unlink-button'), encodeId('credit.unlink', {}, userId)),
    ),
  };
}

function nextStep(t: Translator, standing: CreditStanding): string {
  const { weeks, creditWeeks, creditDays, daysThisWeek, daysStillOpen, quizOpensOn } = standing;
  const needed = creditDays - daysThisWeek;
  const when = moment(standing.weekEndsAt, 'f');
  if (weeks >= creditWeeks) return t('credit-full');
  if (quizOpensOn === null) return t('credit-quiz-closed');
  if (quizOpensOn) return t('credit-quiz-opens', { date: calendarDate(quizOpensOn) });
  if (needed <= 0) return t('credit-week-counts', { when });
  if (standing.isWeekExcused) return t('credit-week-excused', { when });
  if (needed > daysStillOpen) return t('credit-week-too-short', { when });
  return t('credit-week-needs', { done: daysThisWeek, days: creditDays, needed, when });
}
