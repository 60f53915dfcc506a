import type { Guild } from '../../store/guild-store.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const dayFormats = new Map<string, Intl.DateTimeFormat>();

function localDay(timeZone: string, time: number): string {
  if (timeZone === 'UTC') return new Date(time).toISOString().slice(0, 10);
  // Swedish writes dates as YYYY-MM-DD.
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(time);
}

/** The server's calendar day, as YYYY-MM-DD. It never goes back, whatever happens to the zone. */
export function dayOf(guild: Guild, now: number): string {
  const day = localDay(guild.timeZone, now);
  return day > guild.earliestDay ? day : guild.earliestDay;
}

/** The Monday on or before a day. */
export function weekOf(day: string): string {
  const date = new Date(day);
  return localDay('UTC', date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY);
}

/** When the server's next day begins. Searching for it is right across clock changes too. */
export function startOfNextDay(guild: Guild, now: number): number {
  const today = dayOf(guild, now);
  let before = Math.floor(now / MINUTE);
  let after = before + (3 * DAY) / MINUTE;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayOf(guild, middle * MINUTE) === today) before = middle;
    else after = middle;
  }
  return after * MINUTE;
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
