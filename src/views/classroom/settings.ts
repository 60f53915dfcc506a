import {
  SETTING_KEYS,
  SETTING_LABELS,
  settingText,
  type SettingsReport,
} from '../../app/admin/settings-desk.js';
import type { Message } from '../../interaction/reply.js';
import { notice } from '../components.js';
import { bold, COLORS, escape, lines, timestamp } from '../format.js';
import { cancelledText } from '../war/predictions.js';

/** Each setting's option, and what it means. */
const MEANINGS: Record<keyof typeof SETTING_LABELS, string> = {
  timeZone: '`time-zone` Days and weeks begin at midnight here.',
  channels: '`add-channel` Threads follow their channel.',
  dailyEnergy: '`energy` Wild battles for each member.',
  pointsCap: '`points-cap` The most a member earns from play.',
  dailyWarMoves: '`war-moves` For each member. Staff have no limit.',
  hasGoblinHunt: '`goblins-hunt` Lets goblins kill elves with no shield.',
  hasPrivateBattles: '`private-battles` Keeps a busy channel quiet.',
  hasLeaderboards: '`leaderboards` Points are counted either way.',
};

export function settingsView({ settings, changed }: SettingsReport, now: number): Message {
  const entries = SETTING_KEYS.map((key) => {
    const channels = key === 'channels' && settings.channels.map((id) => `<#${id}>`).join(', ');
    const value = channels || escape(settingText(settings[key]));
    return `**${SETTING_LABELS[key]}:** ${value}${changed.includes(key) ? ' ✅ changed' : ''}\n${MEANINGS[key]}`;
  });
  const pause =
    settings.pausedUntil > now &&
    `⏸️ Play is paused, and resumes ${timestamp(settings.pausedUntil)}.`;
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: 'Class settings',
        description: lines(pause, '', entries.join('\n\n')),
        footer: {
          text: `Season ${settings.season} · to change one: /class settings energy:15`,
        },
      },
    ],
  };
}

export function settingsAnnouncement({
  cancelledPredictions,
}: SettingsReport): Message | undefined {
  if (cancelledPredictions === 0) return undefined;
  return notice(cancelledText(cancelledPredictions, 'the “goblins hunt” house rule changed'));
}

function untilText(until: number): string {
  return `until ${timestamp(until, 'f')} (${timestamp(until)})`;
}

export function pausedView(until: number): Message {
  return notice(
    `Play is paused ${untilText(until)}. It resumes by itself, or sooner with **/class resume**.`,
  );
}

export function pauseAnnouncement(until: number): Message {
  return notice(
    `⏸️ All games are paused ${untilText(until)}. Nothing is lost, and no deadline runs meanwhile.`,
  );
}

export function resumedView(): Message {
  return notice('Play has resumed. Pause it again with **/class pause**.');
}

export function resumeAnnouncement(): Message {
  return notice('▶️ The games are back on, just where they were. See **/help**.');
}

export function mutedView(name: string, until: number, now: number): Message {
  if (until <= now) return notice(`${bold(name)} can play again.`);
  return notice(
    `${bold(name)} cannot play ${untilText(until)}. To lift that, mute them for 0 minutes.`,
  );
}
