import { Refusal } from '../platform/text/refusal.js';
import { daysAfter } from './calendar.js';
import type { MemberNow } from './caller.js';
import { periodsOf, schoolDay, type Period } from './ledger.js';
import type { ClassroomStore } from './store/index.js';
import type { Game, SchoolDay } from './store/ledger-store.js';
import type { Team, TeamTotal } from './store/team-store.js';
import type { RoleHolder, Teams } from './teams.js';

export interface TeamStanding extends TeamTotal {
  readonly team: Team;
  /** Points for each member who played, to one decimal place. */
  readonly score: number;
  /** Equal scores share a place. It is null until one of the team has played. */
  readonly place: number | null;
}

export interface TeamLeaderboard {
  readonly period: Period;
  readonly game: Game | null;
  readonly season: number;
  /** Empty where the server has no teams. */
  readonly standings: readonly TeamStanding[];
  readonly own: TeamStanding | undefined;
  readonly lastWeeksWinners: readonly TeamStanding[];
}

type ServerNow = Pick<MemberNow, 'guildId' | 'now'>;

/** Ranks teams by points for each ranked member who played, so that size does not win. */
export class TeamStandings {
  constructor(
    private readonly store: ClassroomStore,
    private readonly teams: Teams,
  ) {}

  /** @throws Refusal where leaderboards are off. */
  leaderboard(reader: MemberNow & RoleHolder, period: Period, game: Game | null): TeamLeaderboard {
    const { hasLeaderboards, season } = this.store.guilds.get(reader.guildId);
    if (!hasLeaderboards) throw new Refusal('leaderboards-off');
    const standings = this.of(reader, period, game);
    const ownId = this.teams.of(reader)?.id;
    const own = standings.find(({ team }) => team.id === ownId);
    const lastWeeksWinners = this.lastWeeksWinners(reader, game);
    return { period, game, season, standings, own, lastWeeksWinners };
  }

  /** Every team, best first. Whoever shows these to the class must check that leaderboards are on. */
  of({ guildId, now }: ServerNow, period: Period, game: Game | null = null): TeamStanding[] {
    const today = schoolDay(this.store.guilds.get(guildId), now);
    return this.#during(guildId, periodsOf(today)[period], game);
  }

  /** Every team, best first, in the week that a day belongs to. */
  inWeekOf(guildId: string, day: SchoolDay, game: Game | null = null): TeamStanding[] {
    return this.#during(guildId, periodsOf(day).week, game);
  }

  /** Several after a tie, and none if no team earned anything. */
  lastWeeksWinners({ guildId, now }: ServerNow, game: Game | null = null): TeamStanding[] {
    const { day, season } = schoolDay(this.store.guilds.get(guildId), now);
    return this.inWeekOf(guildId, { day: daysAfter(day, -7), season }, game).filter(
      ({ place, points }) => place === 1 && points > 0,
    );
  }

  /** For staff alone: all that a team has ever earned, its unranked members' points too. */
  pointsOf(guildId: string, team: Team): number {
    return this.store.teams.total(guildId, team.id, 'all', null).points;
  }

  #during(guildId: string, period: string, game: Game | null): TeamStanding[] {
    const totals = this.store.teams
      .all(guildId)
      .filter(({ state }) => state !== 'removed')
      .map((team) => ({ team, ...this.store.teamScores.total(guildId, team.id, period, game) }));
    const scored = totals
      .filter(({ players }) => players > 0)
      .map((total) => ({ ...total, score: Math.round((10 * total.points) / total.players) / 10 }))
      .sort((a, b) => b.score - a.score);
    const placeOf = (score: number): number => scored.findIndex((each) => each.score === score) + 1;
    return [
      ...scored.map((each) => ({ ...each, place: placeOf(each.score) })),
      ...totals
        .filter(({ team, players }) => players === 0 && team.state === 'active')
        .map((total) => ({ ...total, score: 0, place: null })),
    ];
  }
}
