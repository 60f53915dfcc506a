import type { StaffLogEntry } from '../../../classroom/staff-log.js';
import { pageLabel, pagerRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import type { Page } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment, phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';

/** A page this size fits an embed even when every entry is as long as it can be. */
export const LOG_PAGE = 6;

function logEntryText(t: Translator, entry: StaffLogEntry): string {
  const { loggedAt, actor, subject, action, isByBot } = entry;
  const time = moment(loggedAt, 'f');
  const who = isByBot ? phrase('teacher-log-bot') : (actor ?? phrase('teacher-log-former-member'));
  // What the bot notes about a member is what that member did.
  return lines(
    subject === null || isByBot
      ? t('teacher-log-by', { time, who: subject ?? who })
      : t('teacher-log-by-about', { time, who, subject }),
    t.show(action),
  );
}

export function logView(t: Translator, page: Page<StaffLogEntry>, owner: string): Message {
  const entries = page.items.map((entry) => logEntryText(t, entry));
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: t('teacher-log-title'),
        description: entries.join('\n\n') || t('teacher-log-empty'),
        footer: { text: t.plain('teacher-log-footer', { page: pageLabel(page) }) },
      },
    ],
    rows: pagerRow(t, page, (number) => encodeId('class.log', { page: number }, owner)),
  };
}
