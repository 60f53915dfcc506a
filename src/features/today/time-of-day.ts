// A time of day is a number of minutes after midnight, in the server's zone.
import { DateTime } from 'luxon';
import { MINUTE } from '../../classroom/calendar.js';
import { Refusal } from '../../platform/text/refusal.js';

/** Such as `9`, `9am`, `9:30 p.m.`, `21.15`, `9h30` or `0930`. */
const TYPED = /^(\d{1,2})(?:[:.,h ]?(\d{2})|h)? ?(?:([ap])\.? ?(?:m\.?)?)?$/;
const NAMED = new Map([
  ['noon', 12 * 60],
  ['midday', 12 * 60],
  ['midnight', 0],
]);

/** @throws Refusal unless it is a time of day. */
export function parseTimeOfDay(typed: string): number {
  const text = typed.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
  const named = NAMED.get(text);
  if (named !== undefined) return named;
  const [, hours, minutes = '0', half] = TYPED.exec(text) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes)];
  const isHour = half ? hour >= 1 && hour <= 12 : hour <= 23;
  if (!isHour || minute > 59) throw new Refusal('today-bad-time', { typed });
  return (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + minute;
}

/** Such as `09:30`. */
export function clockFace(minute: number): string {
  return new Date(minute * MINUTE).toISOString().slice(11, 16);
}

/** When a zone's clocks first show this time on this day. One that a clock change skips comes late. */
export function momentOf(timeZone: string, day: string, minute: number): number {
  const time = { hour: Math.floor(minute / 60), minute: minute % 60 };
  const moment = DateTime.fromISO(day, { zone: timeZone }).set(time);
  return Math.min(...moment.getPossibleOffsets().map((each) => each.toMillis()));
}
