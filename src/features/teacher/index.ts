import { daysAfter, weekOf } from '../../classroom/calendar.js';
import type { Feature } from '../../classroom/feature.js';
import { phrase } from '../../platform/text/phrase.js';
import { TEACHER_ACTIONS } from './actions.js';
import { TEACHER_BUTTONS } from './buttons.js';
import { CREDIT_HOLDINGS } from './credit/store/personal-data.js';
import { linkButton } from './credit/views/links.js';
import { openTeacher, type TeacherParts } from './parts.js';
import { leaderboardButton } from './views/standings.js';

/** Settings, standings, credit, reports and privacy. It knows the games only through the classroom's list. */
export const teacher = {
  actions: TEACHER_ACTIONS,
  buttons: TEACHER_BUTTONS,
  personalData: CREDIT_HOLDINGS,
  open: openTeacher,
  seasonLosses: ({ excuses }, guildId, now) => {
    const count = excuses.countAhead(guildId, now);
    return count > 0 ? [phrase('excuse-season-loss', { count })] : [];
  },
  noteOnline: ({ registers }, guild, now) => registers.noteOnline(guild, now),
  dailyPost: ({ classroom }, guildId, day) => {
    if (!classroom.settings(guildId).hasLeaderboards) return undefined;
    // On a Monday the new week's leaderboard is still empty.
    const period = weekOf(day) === weekOf(daysAfter(day, 1)) ? 'week' : 'season';
    return (t) => ({ lines: [], button: leaderboardButton(t, period) });
  },
  reminder: ({ credits }, caller) =>
    credits.needsId(caller) ? { line: phrase('credit-reminder'), button: linkButton } : undefined,
} satisfies Feature<TeacherParts, typeof TEACHER_ACTIONS>;
