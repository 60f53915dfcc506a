import { Refusal } from '../../domain/refusal.js';
import { nameKey, quoted, tidy } from '../../domain/text.js';

export function timeZones(): string[] {
  return ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone !== 'UTC')];
}

/** Takes a zone's name, or its city alone. @throws Refusal for anything else. */
export function parseTimeZone(typed: string): string {
  const name = tidy(typed).replaceAll(' ', '_');
  const byCity = timeZones().find((zone) => nameKey(zone).endsWith(`/${nameKey(name)}`));
  try {
    return new Intl.DateTimeFormat('en', { timeZone: byCity ?? name }).resolvedOptions().timeZone;
  } catch {
    throw new Refusal(
      `${quoted(typed)} is not a time zone. Type a large city near you and pick from the list, such as America/Chicago.`,
    );
  }
}
