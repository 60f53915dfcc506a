import type { AgendaItem, Reminder } from '../../classroom/hooks.js';
import { startOfNextDay } from '../../classroom/calendar.js';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { OwnWeek } from '../../classroom/standings.js';
import type { Refusal } from '../../platform/text/refusal.js';

/** One member's day. */
export interface Card {
  readonly items: readonly AgendaItem[];
  readonly reminders: readonly Reminder[];
  readonly week: OwnWeek;
  /** Its place is null until one of it has played this week, and where leaderboards are off. */
  readonly team: {
    readonly name: string;
    readonly place: number | null;
    readonly count: number;
  } | null;
  /** Whether the server has teams, and the member is in none of them. */
  readonly lacksTeam: boolean;
  readonly endsAt: number;
  /** Why they cannot play here and now. */
  readonly objection: Refusal | null;
}

export function cardOf(classroom: Classroom, caller: Caller): Card {
  const guild = classroom.settings(caller.guildId);
  const team = classroom.teams.of(caller);
  const standings = team && guild.hasLeaderboards ? classroom.teamStandings.of(caller, 'week') : [];
  const place = standings.find((each) => each.team.id === team?.id)?.place ?? null;
  const items = classroom.agenda.itemsFor(caller);
  const reminders = classroom.agenda.remindersFor(caller);
  const pressing = reminders.filter(({ isExtra }) => !isExtra);
  const isFree = pressing.length === 0 && items.every(({ isDone }) => isDone);
  return {
    week: classroom.standings.thisWeek(caller),
    team: team ? { name: team.name, place, count: standings.length } : null,
    lacksTeam: !team && !caller.isStaff && classroom.teams.active(guild.id).length > 0,
    items,
    reminders: isFree ? reminders : pressing,
    endsAt: startOfNextDay(guild, caller.now),
    objection: classroom.gate.objection(caller),
  };
}
