import { DateTime } from 'luxon';
import { shippedCatalogues } from '../platform/text/catalogues.js';
import { quoted, tidy } from '../platform/text/names.js';
import { calendarDate, list } from '../platform/text/phrase.js';
import { Refusal } from '../platform/text/refusal.js';
import { DAY } from './calendar.js';

/** With slashes or hyphens, both orders of day and month are in use. With dots, only one is. */
const YEAR_LAST = ['d M', 'M d', 'd.M', 'd MMMM', 'd MMM', 'MMMM d', 'MMM d'];
const FORMATS = ['yyyy M d', 'yyyy.M.d', ...YEAR_LAST.map((format) => `${format} yyyy`)];

/** Any date that a class needs is nearer than this. A further one is a slip in its year. */
const FURTHEST = 366 * DAY;

/**
 * A date as people type it in any of the bot's languages, as YYYY-MM-DD. With no year, it is the
 * one that is nearest to today.
 * @throws Refusal if it is no date, can be read as two, or is over a year away.
 */
export function parseDate(typed: string, today: string): string {
  const distance = (day: string): number => Math.abs(Date.parse(day) - Date.parse(today));
  const text = simplified(typed);
  const year = Number(today.slice(0, 4));
  const withYears = [year - 1, year, year + 1].map((each) =>
    /[月日]/.test(typed) ? `${each} ${text}` : `${text} ${each}`,
  );
  const readings = shippedCatalogues().languages.flatMap((locale) =>
    FORMATS.flatMap((format) =>
      (/\d{4}/.test(text) ? [text] : withYears)
        .flatMap((each) => DateTime.fromFormat(each, format, { locale }).toISODate() ?? [])
        .sort((a, b) => distance(a) - distance(b))
        .slice(0, 1),
    ),
  );

  const days = [...new Set(readings)].sort();
  const [day] = days;
  if (day === undefined) throw new Refusal('date-unknown', { typed: quoted(typed), today });
  if (days.length > 1) {
    throw new Refusal('date-fits-several', {
      typed: quoted(typed),
      dates: list(days.map(calendarDate), 'or'),
      example: day,
    });
  }
  if (distance(day) > FURTHEST) throw new Refusal('date-too-far', { date: calendarDate(day) });
  return day;
}

/** Only the numbers and the month's name, with a dot where one stood between day and month. */
function simplified(typed: string): string {
  return tidy(typed)
    .normalize('NFKC')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\b(de|of)\b|[\p{Pd}/,年月日]/giu, ' ')
    .replace(/(?<=^\d{1,2}\. ?\d{1,2})\.|(?<=\p{L})\.|\.(?= ?\p{L})/gu, ' ')
    .replace(/\. /g, '.')
    .replace(/ +/g, ' ')
    .trim();
}
