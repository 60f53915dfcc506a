import { DAY } from '../../../classroom/calendar.js';
import type { Guild, Settings } from '../../../classroom/store/guild-store.js';
import { confirmRow } from '../../../classroom/views/confirmation.js';
import {
  button,
  buttonRow,
  joined,
  notice,
  selectRow,
} from '../../../platform/discord/components.js';
import type { Message, Row, View } from '../../../platform/discord/reply.js';
import type { Request } from '../../../platform/discord/request.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import {
  describeSetting,
  SETTING_KEYS,
  SETTING_NAMES,
  SWITCHES,
  type SettingsReport,
} from '../class-settings.js';
import type { Lowering } from '../credit/credits.js';

function settingText(
  t: Translator,
  settings: Guild,
  key: keyof Settings,
  isChanged = false,
): string {
  const { label, value } = describeSetting(settings, key);
  return lines(
    t(isChanged ? 'teacher-settings-line-changed' : 'teacher-settings-line', { label, value }),
    key === 'timeZone' && !settings.hasChosenZone && t('teacher-zone-not-chosen'),
  );
}

function meaningOf(t: Translator, key: keyof Settings): string {
  return t(`teacher-meaning-${SETTING_NAMES[key]}`);
}

function settingsMenu(t: Translator, settings: Guild, owner: string): Row[] {
  const options = SETTING_KEYS.map((key) => ({
    label: t.plain.show(describeSetting(settings, key).label),
    value: key,
  }));
  return selectRow(encodeId('class.setting', {}, owner), t.plain('teacher-settings-menu'), options);
}

/** What has just changed and what it means, or else every value. */
export function settingsView(
  t: Translator,
  { settings, changed, news }: SettingsReport,
  { now, userId }: Request,
): Message {
  const isList = changed.length === 0;
  const entries = isList
    ? SETTING_KEYS.map((key) => settingText(t, settings, key))
    : changed.flatMap((key) => [settingText(t, settings, key, true), meaningOf(t, key), '']);
  const description = lines(
    settings.pausedUntil > now &&
      t('teacher-settings-paused', { when: moment(settings.pausedUntil) }),
    settings.hasLostChannel &&
      t(settings.channels.length === 0 ? 'teacher-lost-last-channel' : 'teacher-lost-channel'),
    '',
    ...entries,
  );
  const footer = { text: t.plain('teacher-settings-footer', { season: String(settings.season) }) };
  const title = t('teacher-settings-title');
  const embeds = [{ color: COLORS.classroom, title, description, footer }];
  const rows = settingsMenu(t, settings, userId);
  return joined({ embeds, rows }, ...news.map((view) => view(t)));
}

export function settingView(
  t: Translator,
  settings: Guild,
  key: keyof Settings,
  owner: string,
): Message {
  const text = lines(settingText(t, settings, key), meaningOf(t, key));
  const menu = settingsMenu(t, settings, owner);
  const setting = SWITCHES.find((each) => each === key);
  if (!setting) return notice(lines(text, '', t('teacher-settings-how')), menu);
  const to = settings[setting] ? 'off' : 'on';
  const id = encodeId('class.switch', { setting, to }, owner);
  return notice(text, [
    ...buttonRow(button(t.plain(`teacher-turn-${to}`), id, 'primary')),
    ...menu,
  ]);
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
