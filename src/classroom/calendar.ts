import { DateTime } from 'luxon';
import type { Guild } from './store/guild-store.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** No time zone is further ahead of UTC. */
const LARGEST_OFFSET = 14 * HOUR;

const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** A command asks for its day many times, and a day begins on a whole minute in every zone. */
const latestDays = new Map<string, { minute: number; day: string }>();

function localDay(timeZone: string, time: number): string {
  const minute = Math.floor(time / MINUTE);
  const latest = latestDays.get(timeZone);
  if (latest?.minute === minute) return latest.day;
  const day = formatDay(timeZone, time);
  latestDays.set(timeZone, { minute, day });
  return day;
}

function formatDay(timeZone: string, time: number): string {
  if (timeZone === 'UTC') return new Date(time).toISOString().slice(0, 10);
  // Swedish writes dates as YYYY-MM-DD.
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(time);
}

/** The server's calendar day, as YYYY-MM-DD. It never goes back, whatever happens to the zone. */
export function dayOf(guild: Guild, now: number): string {
  const day = localDay(guild.timeZone, now);
  if (day >= guild.earliestDay) return day;
  // A day that has begun nowhere on Earth comes from a wrong clock, not from another zone.
  return guild.earliestDay <= localDay('UTC', now + LARGEST_OFFSET) ? guild.earliestDay : day;
}

/** The day that comes `count` days later, or earlier if that is negative. */
export function daysAfter(day: string, count: number): string {
  return formatDay('UTC', Date.parse(day) + count * DAY);
}

/** The Monday on or before a day. */
export function weekOf(day: string): string {
  const daysSinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return daysAfter(day, -daysSinceMonday);
}

/** Every day from `first` to `last`, or every `step`th. */
export function daysFrom(first: string, last: string, step = 1): string[] {
  const count = Math.floor((Date.parse(last) - Date.parse(first)) / (step * DAY)) + 1;
  return Array.from({ length: Math.max(0, count) }, (_, index) => daysAfter(first, index * step));
}

export function startOfDay({ timeZone }: Guild, day: string): number {
  return DateTime.fromISO(day, { zone: timeZone }).toMillis();
}

export function startOfNextDay(guild: Guild, now: number): number {
  return startOfDay(guild, daysAfter(dayOf(guild, now), 1));
}

/** The server's own clock, which stands still during a pause. Games keep their deadlines by it. */
export function playTime(guild: Guild, now: number): number {
  const inLatestPause = Math.max(0, Math.min(now, guild.pausedUntil) - guild.pausedFrom);
  return now - guild.pausedEarlier - inLatestPause;
}

/** When a coming play time arrives by the real clock, if nobody pauses again. */
export function realTime(guild: Guild, time: number): number {
  return time + guild.pausedEarlier + (guild.pausedUntil - guild.pausedFrom);
}

/**
 * The server after the clock was set back to `now`. Play time goes on from its last change, so every
 * game's deadline is as far off as it was then, and so is the end of a pause that the old clock began.
 */
export function withClockSetBack(guild: Guild, now: number): Guild {
  const step = guild.pausedFrom > now ? guild.changedAt - now : 0;
  const moved = {
    ...guild,
    pausedFrom: guild.pausedFrom - step,
    pausedUntil: guild.pausedUntil - step,
    changedAt: now,
  };
  const lost = playTime(guild, guild.changedAt) - playTime(moved, now);
  return { ...moved, pausedEarlier: guild.pausedEarlier - lost };
}
