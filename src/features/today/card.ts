import type { AgendaItem } from '../../classroom/hooks.js';
import { startOfNextDay } from '../../classroom/calendar.js';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { OwnWeek } from '../../classroom/standings.js';
import type { Phrase } from '../../platform/text/phrase.js';
import type { Refusal } from '../../platform/text/refusal.js';

/** One member's day. */
export interface Card {
  readonly items: readonly AgendaItem[];
  readonly reminders: readonly Phrase[];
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
  return {
    week: classroom.standings.thisWeek(caller),
    team: team ? { name: team.name, place, count: standings.length } : null,
    lacksTeam: !team && classroom.teams.active(guild.id).length > 0,
    items: classroom.agenda.itemsFor(caller),
    reminders: classroom.agenda.remindersFor(caller),
    endsAt: startOfNextDay(guild, caller.now),
    objection: classroom.gate.objection(caller),
  };
}
