import { Locale } from 'discord-api-types/v10';
import { groupBy, itemAt } from '../platform/lists.js';
import { shippedCatalogues } from '../platform/text/catalogues.js';
import type { Guild, Seat } from './stand-in/world.js';

const GAMES = { id: '200000000000000001', name: 'games' };
const RED = { id: '400000000000000002', name: 'Red team' };
const BLUE = { id: '400000000000000003', name: 'Blue team' };

export const TA_ROLE = { id: '400000000000000001', name: 'TA' };

/** The staff commands that the server has handed to its TAs' role. */
export const TA_COMMANDS = ['class', 'roster', 'species'];

export const DEMO_CLASS: Guild = {
  id: '100000000000000001',
  name: 'Playground',
  channels: [
    GAMES,
    { id: '200000000000000003', name: 'duels', parentId: GAMES.id },
    { id: '200000000000000002', name: 'general' },
  ],
  roles: [TA_ROLE, RED, BLUE],
  members: [
    { id: '300000000000000001', name: 'Moderator', isStaff: true },
    { id: '300000000000000002', name: 'Ada', roleIds: [RED.id] },
    { id: '300000000000000003', name: 'Ben', nick: 'Big Ben', roleIds: [BLUE.id] },
    { id: '300000000000000004', name: 'Cy', nick: 'Cyclone', roleIds: [RED.id] },
    { id: '300000000000000005', name: 'Tess', roleIds: [TA_ROLE.id] },
  ],
};

export const SUGGESTIONS = [
  '/today',
  '/war moves:5',
  '/attack',
  '/mahjong start',
  '/class settings time-zone:London',
  '/class schedule time:9am',
  '/help',
];

/** One of Discord's locales for each language that ships, English first. */
export function localesOnOffer(): Locale[] {
  const catalogues = shippedCatalogues();
  const all = [Locale.EnglishUS, ...Object.values(Locale)];
  const served = groupBy(all, (locale) => catalogues.languageFor(locale));
  return [...served.values()].map((locales) => itemAt(locales, 0));
}

/** The seat that an address such as `?as=Ada&in=general&lang=de` names. The first of each is the default. */
export function seatAt(query: URLSearchParams): Seat {
  const { members, channels } = DEMO_CLASS;
  const user = members.find(({ name }) => name === query.get('as')) ?? itemAt(members, 0);
  const locale = Object.values<string>(Locale).find((each) => each === query.get('lang'));
  return {
    guild: DEMO_CLASS,
    user: { ...user, locale },
    channel: channels.find(({ name }) => name === query.get('in')) ?? itemAt(channels, 0),
  };
}
