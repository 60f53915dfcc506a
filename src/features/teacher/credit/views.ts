import { notice } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import type { CreditStanding, LinkResult } from './credits.js';

/** A longer row of squares would fill a phone's screen. */
const MOST_SQUARES = 20;

export function creditView(
  t: Translator,
  standing: CreditStanding,
  isJustLinked: boolean,
): Message {
  const { score, weeks, creditWeeks, creditDays, campusId, hasClassList } = standing;
  const reached = Math.min(weeks, creditWeeks);
  const description = lines(
    isJustLinked && campusId !== null && t('credit-linked', { id: campusId }),
    isJustLinked && !hasClassList && t('credit-linked-unchecked'),
    '',
    t('credit-score', { score }),
    creditWeeks <= MOST_SQUARES && '🟩'.repeat(reached) + '⬜'.repeat(creditWeeks - reached),
    t('credit-weeks', { weeks: reached, goal: creditWeeks }),
    '',
    nextStep(t, standing),
    '',
    t('credit-rule', { days: creditDays }),
    '',
    campusId === null ? t('credit-no-id') : !isJustLinked && t('credit-own-id', { id: campusId }),
  );
  return { embeds: [{ color: COLORS.classroom, title: t('credit-title'), description }] };
}

function nextStep(t: Translator, standing: CreditStanding): string {
  const { weeks, creditWeeks, creditDays, daysThisWeek, daysStillOpen } = standing;
  const needed = creditDays - daysThisWeek;
  if (weeks >= creditWeeks) return t('credit-full');
  if (needed <= 0) return t('credit-week-counts');
  if (needed > daysStillOpen) return t('credit-week-too-short');
  return t('credit-week-needs', { done: daysThisWeek, days: creditDays, needed });
}

export function missedIdView(
  t: Translator,
  { kind, campusId, triesLeft }: Exclude<LinkResult, { kind: 'linked' }>,
): Message {
  const description = lines(
    t(kind === 'taken' ? 'credit-id-taken' : 'credit-id-unlisted', { id: campusId }),
    triesLeft !== null && t('credit-tries-left', { count: triesLeft }),
  );
  return { embeds: [{ color: COLORS.warning, description }] };
}

export function unlinkedView(t: Translator, name: string, campusId: string): Message {
  return notice(t('credit-unlinked', { name, id: campusId }));
}
