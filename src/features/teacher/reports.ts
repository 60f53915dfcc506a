import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Team } from '../../classroom/store/team-store.js';
import type { Role } from '../../platform/discord/request.js';
import { readCredit, type CreditReport } from './credit/credit-report.js';
import type { Links } from './credit/links.js';
import type { Register, Registers } from './credit/registers.js';
import { readParticipation, type Participation, type ReportScope } from './participation.js';

export const REPORT_FORMATS = ['weeks', 'canvas', 'moodle'] as const;

export type ReportFormat = (typeof REPORT_FORMATS)[number];

export interface ReportOrder {
  readonly format: ReportFormat;
  /** The running season, if it is left out. */
  readonly season?: number | undefined;
  readonly team?: Role | undefined;
}

/** Everything that staff can download about one season. */
export interface Report {
  readonly season: number;
  readonly participation: Participation;
  /** Null in a class with no list and no linked id. */
  readonly credit: CreditReport | null;
}

export interface RequestedReport extends Report {
  readonly isRunning: boolean;
  /** Whether the season before this one still has a report. */
  readonly hasEarlier: boolean;
  readonly hasChosenZone: boolean;
  readonly contestedIds: readonly string[];
  /** The linked members whom no team's report holds. Empty unless a team was asked for. */
  readonly teamless: readonly string[];
}

/** Staff's downloads. They are slow, so they are not read inside a transaction. */
export class Reports {
  constructor(
    private readonly classroom: Classroom,
    private readonly registers: Registers,
    private readonly links: Links,
  ) {}

  /** @throws Refusal if `team` is not a team's role, or the season was erased. */
  async requested(
    caller: Caller,
    { season, team }: Omit<ReportOrder, 'format'> = {},
  ): Promise<RequestedReport> {
    const { guildId, now } = caller;
    const { transactions, teams } = this.classroom;
    const { register, only, inTeams, ...facts } = transactions.read(caller, () => {
      const guild = this.classroom.settings(guildId);
      const register = this.registers.of(guild, season ?? guild.season, now);
      return {
        register,
        only: team && this.#membersOf(guildId, teams.require(guildId, team), register),
        inTeams:
          team && teams.active(guildId).map((each) => this.#membersOf(guildId, each, register)),
        isRunning: register.isRunning,
        hasEarlier: this.registers.endedSeasons(guildId).includes(register.season - 1),
        hasChosenZone: guild.hasChosenZone,
        contestedIds: register.isRunning ? this.links.contestedIds(guildId) : [],
      };
    });
    const report = await this.read({ guildId, only }, register);
    const teamless = (report.credit?.outsiders ?? [])
      .filter(({ id }) => !inTeams?.some((members) => members.has(id)))
      .map(({ name }) => name);
    return { ...report, ...facts, teamless };
  }

  /** The running season's report, and then that of each season which is not erased. */
  async ofEverySeason(caller: Caller): Promise<Report[]> {
    const { guildId, now } = caller;
    const registers = this.classroom.transactions.read(caller, () => {
      const guild = this.classroom.settings(guildId);
      const seasons = [guild.season, ...this.registers.endedSeasons(guildId)];
      return seasons.map((season) => this.registers.of(guild, season, now));
    });
    const reports: Report[] = [];
    for (const register of registers) reports.push(await this.read({ guildId }, register));
    return reports;
  }

  async read(scope: ReportScope, register: Register): Promise<Report> {
    const { season, students, links, withheld } = register;
    const participation = await readParticipation(this.classroom, scope, season);
    const credit =
      students || links.length + withheld > 0
        ? await readCredit(this.classroom, scope, register)
        : null;
    return { season, participation, credit };
  }

  /** A linked member stays in the team with which a season ended. */
  #membersOf(guildId: string, team: Team, { links }: Register): Set<string> {
    const members = this.classroom.teams.memberIds(guildId, team);
    for (const link of links.filter((each) => 'teamId' in each)) {
      if (link.teamId === team.id) members.add(link.memberId);
      else members.delete(link.memberId);
    }
    return members;
  }
}
