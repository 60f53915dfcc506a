import { isDeepStrictEqual } from 'node:util';
import { dayOf } from '../../classroom/calendar.js';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { AUTO_LANGUAGE, type Guild, type Settings } from '../../classroom/store/guild-store.js';
import { parseTimeZone } from '../../classroom/time-zones.js';
import type { View } from '../../platform/discord/reply.js';
import { ownNameOf } from '../../platform/text/catalogues.js';
import {
  channelMention,
  list,
  phrase,
  type Phrase,
  type Value,
} from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';

const MAX_CHANNELS = 25;

/** Each setting's name in the catalogues. The staff log stores these, so they never change. */
export const SETTING_NAMES: Record<keyof Settings, string> = {
  timeZone: 'time-zone',
  channels: 'channels',
  dailyEnergy: 'energy',
  pointsCap: 'points-cap',
  dailyWarMoves: 'war-moves',
  hasGoblinHunt: 'goblins-hunt',
  hasPrivateBattles: 'private-battles',
  hasLeaderboards: 'leaderboards',
  nicknames: 'nicknames',
  creditDays: 'credit-days',
  creditWeeks: 'credit-weeks',
  creditPoints: 'credit-points',
  language: 'language',
};

export const SETTING_KEYS = Object.keys(SETTING_NAMES) as (keyof Settings)[];

/** The settings that are on or off. */
export const SWITCHES = ['hasGoblinHunt', 'hasPrivateBattles', 'hasLeaderboards'] as const;

/** What to change. Whatever is left out stays. */
export interface SettingsOrder extends Partial<Omit<Settings, 'channels'>> {
  readonly addChannel?: string;
  readonly removeChannel?: string;
  readonly allChannels?: boolean;
}

export interface SettingsReport {
  readonly settings: Guild;
  readonly changed: readonly (keyof Settings)[];
  /** What the games have to tell the class about the change. */
  readonly news: readonly View[];
}

/** One setting's label and value, for the list of settings and for the log. */
export function describeSetting(
  settings: Settings,
  key: keyof Settings,
): { label: Phrase; value: Value } {
  const value = key === 'language' ? languageLabel(settings.language) : shownValue(settings[key]);
  return { label: phrase(`log-setting-${SETTING_NAMES[key]}`), value };
}

export function languageLabel(language: string): Value {
  return language === AUTO_LANGUAGE ? phrase('log-value-auto-language') : ownNameOf(language);
}

function shownValue(value: Settings[keyof Settings]): Value {
  if (typeof value === 'boolean') return phrase(value ? 'log-value-on' : 'log-value-off');
  if (typeof value !== 'object') return value;
  return value.length === 0
    ? phrase('teacher-all-channels')
    : list(value.map(channelMention), 'comma');
}

function idOf(loss: Phrase): string {
  return JSON.stringify(loss);
}

/** Changes a server's settings, and logs each change. */
export class ClassSettings {
  constructor(private readonly classroom: Classroom) {}

  /** What the games would lose for good. @throws Refusal for whatever is wrong with the order. */
  lossesBy({ guildId, now }: Caller, order: SettingsOrder): Phrase[] {
    const after = settingsAfter(this.classroom.settings(guildId), order, now);
    return this.classroom.features.flatMap(
      ({ feature, parts }) => feature.settingsLosses?.(parts, after) ?? [],
    );
  }

  /** Keeps an order until it is confirmed, and returns the question's id. */
  ask(caller: Caller, order: SettingsOrder, losses: readonly Phrase[]): string {
    return this.classroom.confirmations.ask(caller, { ...order, lossIds: losses.map(idOf) });
  }

  /** @throws Refusal if it would now cost something that the question did not name. */
  confirm(caller: Caller, confirmationId: string): SettingsReport {
    const asked = this.classroom.confirmations.answer(caller, confirmationId);
    const { lossIds = [], ...order } = asked as SettingsOrder & { lossIds?: string[] };
    if (this.lossesBy(caller, order).some((loss) => !lossIds.includes(idOf(loss))))
      throw new Refusal('teacher-settings-outdated');
    return this.update(caller, order);
  }

  update(caller: Caller, order: SettingsOrder): SettingsReport {
    const old = this.classroom.settings(caller.guildId);
    const settings = settingsAfter(old, order, caller.now);
    const changed = SETTING_KEYS.filter(
      (key) =>
        !isDeepStrictEqual(settings[key], old[key]) ||
        (key === 'timeZone' && settings.hasChosenZone !== old.hasChosenZone),
    );
    if (changed.length > 0 || settings.hasLostChannel !== old.hasLostChannel)
      this.classroom.saveSettings(settings);
    const changes = changed
      .filter((key) => key !== 'channels')
      .map((key) => {
        const { label, value } = describeSetting(settings, key);
        return phrase('log-new-value', { label, value });
      });
    if (changes.length > 0) {
      this.classroom.staffLog.record(
        caller,
        phrase('log-settings-changed', { changes: list(changes, 'comma') }),
      );
    }
    if (changed.includes('channels')) this.#logChannels(caller, old.channels, settings.channels);
    const news = this.classroom.features.flatMap(
      ({ feature, parts }) => feature.followSettings?.(parts, settings, changed, caller.now) ?? [],
    );
    return { settings, changed, news };
  }

  #logChannels(caller: Caller, before: readonly string[], after: readonly string[]): void {
    const { staffLog } = this.classroom;
    if (after.length === 0) return staffLog.record(caller, phrase('log-all-channels-allowed'));
    for (const id of after.filter((each) => !before.includes(each))) {
      staffLog.record(
        caller,
        phrase(before.length === 0 ? 'log-first-channel-added' : 'log-channel-added', {
          channel: channelMention(id),
        }),
      );
    }
    for (const id of before.filter((each) => !after.includes(each))) {
      staffLog.record(caller, phrase('log-channel-removed', { channel: channelMention(id) }));
    }
  }
}

function settingsAfter(old: Guild, order: SettingsOrder, now: number): Guild {
  const { addChannel, removeChannel, allChannels } = order;
  const setsChannels = (addChannel ?? removeChannel ?? allChannels) !== undefined;
  return {
    ...old,
    timeZone: order.timeZone === undefined ? old.timeZone : parseTimeZone(order.timeZone),
    channels: channelsAfter(old.channels, order),
    dailyEnergy: order.dailyEnergy ?? old.dailyEnergy,
    pointsCap: order.pointsCap ?? old.pointsCap,
    dailyWarMoves: order.dailyWarMoves ?? old.dailyWarMoves,
    hasGoblinHunt: order.hasGoblinHunt ?? old.hasGoblinHunt,
    hasPrivateBattles: order.hasPrivateBattles ?? old.hasPrivateBattles,
    hasLeaderboards: order.hasLeaderboards ?? old.hasLeaderboards,
    nicknames: order.nicknames ?? old.nicknames,
    creditDays: order.creditDays ?? old.creditDays,
    creditWeeks: order.creditWeeks ?? old.creditWeeks,
    creditPoints: order.creditPoints ?? old.creditPoints,
    hasChosenZone: old.hasChosenZone || order.timeZone !== undefined,
    language: order.language ?? old.language,
    earliestDay: dayOf(old, now),
    hasLostChannel: old.hasLostChannel && !setsChannels,
  };
}

function channelsAfter(old: readonly string[], order: SettingsOrder): string[] {
  const { addChannel, removeChannel, allChannels } = order;
  const channels = new Set(allChannels ? [] : old);
  if (addChannel) channels.add(addChannel);
  if (removeChannel && !channels.delete(removeChannel)) {
    throw new Refusal('teacher-channel-not-listed');
  }
  if (allChannels === false && channels.size === 0) {
    throw new Refusal('teacher-channels-needed');
  }
  if (channels.size > MAX_CHANNELS) {
    throw new Refusal('teacher-channels-full', { most: MAX_CHANNELS });
  }
  return [...channels];
}
