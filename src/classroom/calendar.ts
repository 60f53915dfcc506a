import { DateTime } from 'luxon';
import type { Guild } from './store/guild-store.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A command asks for its day many times, and a day begins on a whole minute in every zone. */
const latestDays = new Map<string, { minute: number; day: string }>();

function localDay(zone: string, time: number): string {
  const minute = Math.floor(time / MINUTE);
  const latest = latestDays.get(zone);
  if (latest?.minute === minute) return latest.day;
  const day = DateTime.fromMillis(time, { zone }).toISODate() ?? '';
  latestDays.set(zone, { minute, day });
  return day;
}

/** The server's calendar day, as YYYY-MM-DD. It never goes back, whatever happens to the zone. */
export function dayOf({ timeZone, earliestDay }: Guild, now: number): string {
  const day = localDay(timeZone, now);
  return day >= earliestDay ? day : earliestDay;
}

/** The day that comes `count` days later, or earlier if that is negative. */
export function daysAfter(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);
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
