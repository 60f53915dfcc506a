import { confirmRow } from '../../../classroom/views/confirmation.js';
import { button, buttonRow, joined, notice } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { markup, type Values } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { PersonalExport, Preferences } from '../privacy.js';
import { ExportText } from './export-text.js';

/** Adds the link to the operator's privacy statement, if there is one. */
export function withStatementLink(
  t: Translator,
  message: Message,
  url: string | undefined,
): Message {
  if (url === undefined) return message;
  const link = notice(t('teacher-privacy-link', { link: markup(`<${url}>`) }));
  return { ...message, ...joined(message, link) };
}

/** A line of the staff log is stored as a key and its values, which mean nothing to a reader. */
function logRowInWords(t: Translator, row: object): object {
  const { action, values, ...rest } = row as { action: string; values: Values | null };
  return { ...rest, action: values ? t.plain.show({ key: action, values }) : action };
}

export function exportView(t: Translator, data: PersonalExport): Message {
  const rows = Object.fromEntries(
    Object.entries(data.rows).map(([source, each]) => [
      source,
      source.startsWith('staff_log.') ? each.map((row) => logRowInWords(t, row)) : each,
    ]),
  );
  const text = async (): Promise<Buffer> =>
    Buffer.from(await new ExportText(t, { ...data, rows }).write());
  return {
    ...notice(t('teacher-export')),
    files: [
      { name: 'my-data.json', content: `${JSON.stringify(rows, null, 2)}\n` },
      { name: 'my-data.txt', content: text },
    ],
  };
}

export function eraseQuestionView(t: Translator, confirmationId: string, owner: string): Message {
  const description = lines(t('teacher-erase-warning'), '', t('teacher-erase-kept'));
  const id = encodeId('privacy.erase', { confirmation: confirmationId }, owner);
  return {
    embeds: [{ color: COLORS.warning, title: t('teacher-erase-title'), description }],
    rows: confirmRow(t, t.plain('teacher-erase-button'), id),
  };
}

export function erasedView(t: Translator): Message {
  return notice(t('teacher-erased'));
}

export function nothingToEraseView(t: Translator): Message {
  return notice(t('teacher-nothing-to-erase'));
}

export function eraseMemberQuestionView(
  t: Translator,
  name: string,
  confirmationId: string,
  owner: string,
): Message {
  const description = lines(
    t('teacher-erase-member-warning', { name }),
    '',
    t('teacher-erase-member-advice'),
  );
  const id = encodeId('class.erase', { confirmation: confirmationId }, owner);
  return {
    embeds: [{ color: COLORS.warning, title: t('teacher-erase-member-title'), description }],
    rows: confirmRow(t, t.plain('teacher-erase-member-button'), id),
  };
}

export function memberErasedView(t: Translator): Message {
  return notice(t('teacher-member-erased'));
}

export function preferencesView(
  t: Translator,
  { isRanked, isChallengeable }: Preferences,
): Message {
  const description = lines(
    t(isRanked ? 'teacher-ranked-on' : 'teacher-ranked-off'),
    t(isChallengeable ? 'teacher-challenges-on' : 'teacher-challenges-off'),
  );
  const ranked = isRanked ? 'off' : 'on';
  const challenges = isChallengeable ? 'off' : 'on';
  return {
    embeds: [{ color: COLORS.classroom, title: t('teacher-privacy-title'), description }],
    rows: buttonRow(
      button(
        t.plain(`teacher-turn-ranked-${ranked}`),
        encodeId('privacy.set', { preference: 'isRanked', to: ranked }),
      ),
      button(
        t.plain(`teacher-turn-challenges-${challenges}`),
        encodeId('privacy.set', { preference: 'isChallengeable', to: challenges }),
      ),
    ),
  };
}
