import { Refusal } from '../../domain/refusal.js';
import type { Guild, Settings } from '../../store/guild-store.js';
import type { Store } from '../../store/store.js';
import { dayOf } from '../classroom/calendar.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import { parseTimeZone } from '../classroom/time-zones.js';
import type { WarLifecycle } from '../war/lifecycle.js';

const MAX_CHANNELS = 25;

/** Each setting under the name that staff know it by. */
export const SETTING_LABELS: Record<keyof Settings, string> = {
  timeZone: 'Time zone',
  channels: 'Channels for games',
  dailyEnergy: 'Daily energy',
  pointsCap: 'Daily points cap',
  dailyWarMoves: 'Daily war moves',
  hasGoblinHunt: 'Goblins hunt',
  hasPrivateBattles: 'Private wild battles',
  hasLeaderboards: 'Leaderboards',
};

export const SETTING_KEYS = Object.keys(SETTING_LABELS) as (keyof Settings)[];

/** What to change. Whatever is left out stays. */
export interface SettingsOrder extends Partial<Omit<Settings, 'channels'>> {
  readonly addChannel?: string;
  readonly removeChannel?: string;
  readonly allChannels?: boolean;
}

export interface SettingsReport {
  readonly settings: Guild;
  readonly changed: readonly (keyof Settings)[];
  readonly cancelledPredictions: number;
}

export function settingText(value: Settings[keyof Settings]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value !== 'object') return String(value);
  return value.length === 0 ? 'all' : value.join(', ');
}

export class SettingsDesk {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly wars: WarLifecycle,
  ) {}

  update(caller: Caller, order: SettingsOrder): SettingsReport {
    const old = this.store.guilds.get(caller.guildId);
    const settings: Guild = {
      ...old,
      timeZone: order.timeZone === undefined ? old.timeZone : parseTimeZone(order.timeZone),
      channels: channelsAfter(old.channels, order),
      dailyEnergy: order.dailyEnergy ?? old.dailyEnergy,
      pointsCap: order.pointsCap ?? old.pointsCap,
      dailyWarMoves: order.dailyWarMoves ?? old.dailyWarMoves,
      hasGoblinHunt: order.hasGoblinHunt ?? old.hasGoblinHunt,
      hasPrivateBattles: order.hasPrivateBattles ?? old.hasPrivateBattles,
      hasLeaderboards: order.hasLeaderboards ?? old.hasLeaderboards,
      earliestDay: dayOf(old, caller.now),
    };
    const changed = SETTING_KEYS.filter(
      (key) => settingText(settings[key]) !== settingText(old[key]),
    );
    if (changed.length > 0) {
      this.store.guilds.save(settings);
      const changes = changed.map((key) =>
        key === 'channels'
          ? `${SETTING_LABELS[key]}: ${settings.channels.length || 'all'}`
          : `${SETTING_LABELS[key]}: ${settingText(settings[key])}`,
      );
      this.classroom.staffLog.record(caller, `Changed settings. ${changes.join('; ')}`);
    }
    const cancelledPredictions = changed.includes('hasGoblinHunt') ? this.wars.unsettle(old.id) : 0;
    return { settings, changed, cancelledPredictions };
  }
}

function channelsAfter(old: readonly string[], order: SettingsOrder): string[] {
  const { addChannel, removeChannel, allChannels } = order;
  const channels = new Set(allChannels ? [] : old);
  if (addChannel) channels.add(addChannel);
  if (removeChannel && !channels.delete(removeChannel)) {
    throw new Refusal(
      'That channel is not on the list. Use add-channel for each one where games belong.',
    );
  }
  if (allChannels === false && channels.size === 0) {
    throw new Refusal('To keep games to some channels, use add-channel for each of them.');
  }
  if (channels.size > MAX_CHANNELS) {
    throw new Refusal(`The list holds ${MAX_CHANNELS} channels. Use remove-channel to make room.`);
  }
  return [...channels];
}
