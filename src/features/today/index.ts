import type { Feature } from '../../classroom/feature.js';
import { AGENDA_ACTIONS } from '../../classroom/views/agenda.js';
import { openToday, type TodayParts } from './parts.js';
import { showCard } from './replies.js';

/** A member's card for the day, and the class's daily post. It knows the games only through the agenda. */
export const today = {
  actions: AGENDA_ACTIONS,
  buttons: { today: { access: 'read', run: showCard } },
  open: openToday,
  followSettings: ({ timetable }, guild, changed, now) => {
    if (changed.includes('timeZone')) timetable.realign(guild, now);
    return undefined;
  },
  keepHouse: ({ posts }, guild, now) => posts.keepHouse(guild, now),
} satisfies Feature<TodayParts, typeof AGENDA_ACTIONS>;
