import { Refusal } from '../../domain/refusal.js';
import { nameKey, quoted, tidy } from '../../domain/text.js';

export function timeZones(): string[] {
  return ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone !== 'UTC')];
}

/** Takes a zone's name, or its city alone. @throws Refusal for anything else. */
export function parseTimeZone(typed: string): string {
  const name = tidy(typed).replaceAll(' ', '_');
  const byCity = timeZones().find((zone) => nameKey(zone).endsWith(`/${nameKey(name)}`));
  // An abbreviation such as EST would be taken for a zone whose clocks never change.
  const zone = byCity ?? (/\/|^utc$/i.test(name) ? officialName(name) : undefined);
  if (zone) return zone;
  throw new Refusal(
    `${quoted(typed)} is not a time zone’s full name. Type a large city near you and pick from the list, such as America/Chicago.`,
  );
}

function officialName(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
