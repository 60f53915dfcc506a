import { partName } from '../../../classroom/course-parts.js';
import {
  buttonRow,
  notice,
  pagerRow,
  restyled,
  selectRow,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import type { Page } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Entry, Overview } from '../progress.js';
import { taskButton } from './buttons.js';
import { resultsButton } from './results.js';

function lineOf({ title, passedBy, isBegun }: Entry): Phrase {
  return phrase(`workshop-entry-${passedBy ?? (isBegun ? 'begun' : 'new')}`, { title });
}

/** @param extras Other features' buttons. */
export function listView(
  t: Translator,
  { entries, next }: Overview,
  page: Page<Entry>,
  extras: readonly ((t: Translator) => Button)[],
  isStaff: boolean,
): Message {
  const buttons = buttonRow(
    next && restyled(taskButton(t.plain('workshop-button-open'), next.id), 'primary'),
    ...extras.map((extra) => extra(t)),
    isStaff && resultsButton(t),
  );
  if (entries.length === 0) return notice(t('workshop-none-open'), buttons);
  const passed = entries.filter(({ passedBy }) => passedBy).length;
  const description = lines(
    ...page.items.map((entry) => t.show(lineOf(entry))),
    '',
    passed === 0 && t('workshop-intro'),
    next ? t('workshop-next', { title: next.title }) : t('workshop-all-passed'),
  );
  const options = page.items.map((entry) => ({
    label: t.plain.show(lineOf(entry)),
    value: entry.id,
    ...(entry.topic && { description: t.plain.show(partName(entry.topic)) }),
  }));
  const title = t('workshop-title', { passed, count: entries.length });
  return {
    embeds: [{ color: COLORS.classroom, title, description }],
    rows: [
      ...selectRow(encodeId('workshop.choose', {}), t.plain('workshop-choose'), options),
      ...pagerRow(t, page, (number) => encodeId('workshop.list', { page: number })),
      ...buttons,
    ],
  };
}
