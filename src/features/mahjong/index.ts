import type { Feature } from '../../classroom/feature.js';
import { phrase } from '../../platform/text/phrase.js';
import { MAHJONG_ACTIONS } from './actions.js';
import { MAHJONG_BUTTONS } from './buttons.js';
import { openMahjong, type MahjongParts } from './parts.js';
import { PLACES_IN_POST, soloAgendaItem, soloStory } from './solo/views/results.js';
import { MAHJONG_HOLDINGS } from './store/personal-data.js';

/** Mah Jong tiles, the solitaire that a channel plays together, and each member's daily board. */
export const mahjong = {
  games: ['mahjong'],
  actions: MAHJONG_ACTIONS,
  buttons: MAHJONG_BUTTONS,
  personalData: MAHJONG_HOLDINGS,
  open: openMahjong,
  close: ({ solver }) => solver.close(),
  keepHouse: ({ solo }, guild, now) => solo.days.forgetOld(guild, now),
  endSeason: ({ boards }, guildId) => boards.forgetOldHints(guildId),
  today: ({ solo }, caller) => [soloAgendaItem(solo.days.recordToday(caller))],
  postedPart: 'board',
  dailyPost: ({ solo }, guildId, day) => {
    const results = solo.results.forClass({ guildId, day }, { number: 1, size: PLACES_IN_POST });
    return results.cleared > 0 ? soloStory(results) : undefined;
  },
  profile: ({ classroom }, member) => ({
    record: [
      phrase('mahjong-record-boards', { count: classroom.ledger.timesPaid(member, 'board') }),
    ],
  }),
} satisfies Feature<MahjongParts, typeof MAHJONG_ACTIONS>;
