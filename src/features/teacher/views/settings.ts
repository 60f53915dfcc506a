import { DAY } from '../../../classroom/calendar.js';
import { confirmRow } from '../../../classroom/views/confirmation.js';
import { joined, notice } from '../../../platform/discord/components.js';
import type { Message, View } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import {
  describeSetting,
  SETTING_KEYS,
  SETTING_NAMES,
  type SettingsReport,
} from '../class-settings.js';
import type { Lowering } from '../credit/credits.js';

export function settingsView(
  t: Translator,
  { settings, changed, news }: SettingsReport,
  now: number,
): Message {
  // The whole list is three screens of a phone, which would hide the change.
  const shown = changed.length > 0 ? changed : SETTING_KEYS;
  const entries = shown.map((key) => {
    const { label, value } = describeSetting(settings, key);
    return lines(
      t(changed.includes(key) ? 'teacher-settings-line-changed' : 'teacher-settings-line', {
        label,
        value,
      }),
      key === 'timeZone' && !settings.hasChosenZone && t('teacher-zone-not-chosen'),
      t(`teacher-meaning-${SETTING_NAMES[key]}`),
    );
  });
  const description = lines(
    settings.pausedUntil > now &&
      t('teacher-settings-paused', { when: moment(settings.pausedUntil) }),
    settings.hasLostChannel &&
      t(settings.channels.length === 0 ? 'teacher-lost-last-channel' : 'teacher-lost-channel'),
    '',
    entries.join('\n\n'),
    '',
    changed.length === 0 && t('teacher-settings-how'),
  );
  const footer = { text: t.plain('teacher-settings-footer', { season: String(settings.season) }) };
  const title = t('teacher-settings-title');
  const embeds = [{ color: COLORS.classroom, title, description, footer }];
  return joined({ embeds }, ...news.map((view) => view(t)));
}

/** Asks before a change that lowers scores, or that ends something in a game. */
export function settingsQuestionView(
  t: Translator,
  { lowering, losses }: { lowering?: Lowering | null; losses: readonly Phrase[] },
  confirmationId: string,
  owner: string,
): Message {
  const description = lines(
    lowering && t('teacher-lowers-scores', { count: lowering.members }),
    lowering && t('teacher-lowers-most', { before: lowering.before, after: lowering.after }),
    '',
    ...losses.map((loss) => t.show(loss)),
  );
  const title = t(losses.length > 0 ? 'teacher-losses-title' : 'teacher-lowers-title');
  const id = encodeId('class.settings', { confirmation: confirmationId }, owner);
  return {
    embeds: [{ color: COLORS.warning, title, description }],
    rows: confirmRow(t, t.plain('teacher-lowers-button'), id),
  };
}

export function settingsAnnouncement({ news }: SettingsReport): View | undefined {
  return news.length === 0 ? undefined : (t) => joined(...news.map((view) => view(t)));
}

function classNotice(text: string): Message {
  return { ...notice(text), isForEveryChannel: true };
}

function timeAndWait(time: number): Phrase {
  return phrase('teacher-time-and-wait', { time: moment(time, 'f'), wait: moment(time) });
}

export function pausedView(t: Translator, until: number): Message {
  return notice(t('teacher-paused', { until: timeAndWait(until) }));
}

export function pauseAnnouncement(t: Translator, until: number, now: number): Message {
  return classNotice(
    lines(
      t('teacher-paused-news', { until: timeAndWait(until) }),
      until - now >= DAY && t('teacher-paused-credit'),
    ),
  );
}

export function resumedView(t: Translator): Message {
  return notice(t('teacher-resumed'));
}

export function resumeAnnouncement(t: Translator): Message {
  return classNotice(t('teacher-resumed-news'));
}

export function mutedView(t: Translator, name: string, until: number, now: number): Message {
  if (until <= now) return notice(t('teacher-unmuted', { name }));
  return notice(t('teacher-muted', { name, until: timeAndWait(until) }));
}
