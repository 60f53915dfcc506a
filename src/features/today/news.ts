import { daysAfter, startOfDay, weekOf } from '../../classroom/calendar.js';
import type { Classroom } from '../../classroom/classroom.js';
import { PARTS, type Part } from '../../classroom/course-parts.js';
import type { PostStory } from '../../classroom/hooks.js';
import type { Guild } from '../../classroom/store/guild-store.js';
import type { Standing } from '../../classroom/store/ledger-store.js';
import type { TeamStanding } from '../../classroom/team-standings.js';

const LEADERS_SHOWN = 3;

/** The week that yesterday belongs to, which on a Monday is over. */
export interface WeekNews {
  readonly isOver: boolean;
  /** The first few teams, and of the members who are ranked. */
  readonly teams: readonly TeamStanding[];
  readonly members: readonly Standing[];
  /** Everyone who shares first place, once the week is over. */
  readonly winningTeams: readonly TeamStanding[];
  readonly winningMembers: readonly Standing[];
}

/** What a daily post tells. */
export interface News {
  /** What the features say about yesterday. */
  readonly stories: readonly PostStory[];
  /** The parts of the course that open today. */
  readonly opening: readonly Part[];
  /** Null where leaderboards are off. */
  readonly week: WeekNews | null;
}

export function gatherNews(classroom: Classroom, guild: Guild, day: string): News {
  const yesterday = { day: daysAfter(day, -1), season: guild.season };
  const stories = classroom.agenda.newsOf(guild.id, yesterday.day);
  const { course } = classroom;
  const opening = course.newsworthy(
    { guildId: guild.id, now: startOfDay(guild, day) },
    PARTS.filter((part) => course.opensOn(guild.id, part) === day),
  );
  if (!guild.hasLeaderboards) return { stories, opening, week: null };
  const isOver = weekOf(day) === day;
  const teams = classroom.teamStandings.inWeekOf(guild.id, yesterday);
  const members = classroom.standings
    .inWeekOf(guild.id, yesterday)
    .filter(({ points }) => points > 0);
  const hasWon = ({ place, points }: Standing | TeamStanding): boolean =>
    isOver && place === 1 && points > 0;
  const week = {
    isOver,
    teams: teams.filter(({ place }) => place !== null).slice(0, LEADERS_SHOWN),
    members: members.slice(0, LEADERS_SHOWN),
    winningTeams: teams.filter(hasWon),
    winningMembers: members.filter(hasWon),
  };
  return { stories, opening, week };
}
