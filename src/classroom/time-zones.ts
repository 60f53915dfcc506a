import { quoted, shorten, tidy } from '../platform/text/names.js';
import { list } from '../platform/text/phrase.js';
import { Refusal } from '../platform/text/refusal.js';
import type { Guild } from './store/guild-store.js';
import { mainPlaces, placeKey, places, type Place } from './zone-places.js';

const MAX_SUGGESTIONS = 25;

/** For whatever counts the class's days. @throws Refusal until staff have chosen a time zone. */
export function requireChosenZone({ hasChosenZone }: Guild): void {
  if (!hasChosenZone) throw new Refusal('zone-needed');
}

/** Zones for a half-typed city, country, name or abbreviation, the likeliest first. */
export function suggestTimeZones(typed: string): { name: string; value: string }[] {
  const key = placeKey(withoutLabel(typed));
  const all = key === '' ? mainPlaces() : places();
  const found = [
    ...all.filter((place) => place.key === key),
    ...all.filter((place) => place.key.startsWith(key)),
    ...all.filter((place) => place.key.includes(` ${key}`)),
  ];
  const labels = new Map<string, string>();
  for (const { zone, label } of found) {
    if (labels.size === MAX_SUGGESTIONS) break;
    if (!labels.has(zone)) labels.set(zone, shorten(`${zone} · ${label}`, 100));
  }
  return [...labels].map(([value, name]) => ({ name, value }));
}

/**
 * Takes a zone's name, a city or a suggestion's label. An abbreviation is only suggested, since
 * EST or IST stands for several clocks.
 * @throws Refusal for anything else.
 */
export function parseTimeZone(typed: string): string {
  const name = withoutLabel(typed);
  const zones = zonesCalled(name, 'zone') ?? zonesCalled(name, 'city') ?? [];
  if (zones.length > 1) {
    throw new Refusal('zone-fits-several', { typed: quoted(typed), zones: list(zones, 'or') });
  }
  const [known] = zones;
  if (known && officialName(known)) return known;
  const other = name.includes('/') ? officialName(name.replaceAll(' ', '_')) : undefined;
  if (other) return other;
  throw new Refusal('zone-unknown', { typed: quoted(typed) });
}

function withoutLabel(typed: string): string {
  return tidy(typed).replace(/ ·.*/, '');
}

function zonesCalled(name: string, kind: Place['kind']): string[] | undefined {
  const key = placeKey(name);
  const known = kind === 'city' ? places() : mainPlaces();
  const found = known.filter((place) => place.kind === kind && place.key === key);
  return found.length > 0 ? [...new Set(found.map(({ zone }) => zone))] : undefined;
}

/** `undefined` if this Node does not know the zone. */
function officialName(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
