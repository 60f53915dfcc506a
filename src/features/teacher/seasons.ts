import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Standing } from '../../classroom/standings.js';
import type { TeamStanding } from '../../classroom/team-standings.js';
import { phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { Enrolment } from './class-list/enrolment.js';
import type { Report, Reports } from './reports.js';

/** A reply waits this long for an erasure, which is enough for an ordinary class. */
const ERASURE_WAIT_MS = 500;

interface Plan {
  readonly season: number;
  readonly erasesPeople: boolean;
}

/** A season, as it stands at its end. */
export interface FinalStandings extends Plan {
  readonly standings: readonly Standing[];
  /** The teams that played. */
  readonly teams: readonly TeamStanding[];
  /** False where leaderboards are off. */
  readonly arePublic: boolean;
}

/** The report of a season that has ended. It is still being read when the reply is written. */
export interface LastReport {
  readonly hasCredit: boolean;
  readonly whenRead: Promise<Report>;
}

/** Ends one term and starts the next. */
export class Seasons {
  constructor(
    private readonly classroom: Classroom,
    private readonly reports: Reports,
    private readonly enrolment: Enrolment,
  ) {}

  askToEnd(
    caller: Caller,
    erasesPeople: boolean,
  ): { final: FinalStandings; confirmationId: string } {
    const plan: Plan = { season: this.classroom.settings(caller.guildId).season, erasesPeople };
    return {
      final: this.#final(caller, plan),
      confirmationId: this.classroom.confirmations.ask(caller, plan),
    };
  }

  /** The roster, the species and the settings stay, and so do pets unless people are erased. */
  end(caller: Caller, confirmationId: string): { final: FinalStandings; lastReport: LastReport } {
    const { guildId } = caller;
    const plan = this.classroom.confirmations.answer(caller, confirmationId) as Plan;
    const guild = this.classroom.settings(guildId);
    if (guild.season !== plan.season) {
      throw new Refusal('teacher-season-already-ended', { season: String(plan.season) });
    }
    const final = this.#final(caller, plan);
    this.classroom.saveSettings({ ...guild, season: guild.season + 1 });
    for (const { feature, parts } of this.classroom.features) feature.endSeason?.(parts, guildId);
    this.classroom.staffLog.record(
      caller,
      phrase(plan.erasesPeople ? 'log-season-ended-and-erased' : 'log-season-ended', {
        season: String(plan.season),
      }),
    );
    const hasCredit = this.reports.isCreditUsed(guildId);
    // Nothing can add to a season that has ended, so its report can be read after the commit.
    const report = this.reports.read({ guildId, season: plan.season });
    if (plan.erasesPeople) {
      this.enrolment.eraseList(guildId);
      this.classroom.erasures.beginForEveryone(guildId);
    }
    const whenRead = plan.erasesPeople ? this.#eraseAfter(guildId, report) : report;
    whenRead.catch(() => undefined); // If the commit fails, no reply waits for it.
    return { final, lastReport: { hasCredit, whenRead } };
  }

  async #eraseAfter(guildId: string, report: Promise<Report>): Promise<Report> {
    const erased = Promise.allSettled([this.classroom.erasures.finish(guildId, report)]);
    await report;
    await Promise.race([erased, sleep(ERASURE_WAIT_MS, undefined, { ref: false })]);
    return report;
  }

  #final(caller: Caller, plan: Plan): FinalStandings {
    return {
      ...plan,
      standings: this.classroom.standings.of(caller, 'season'),
      teams: this.classroom.teamStandings.of(caller, 'season').filter(({ players }) => players > 0),
      arePublic: this.classroom.settings(caller.guildId).hasLeaderboards,
    };
  }
}
