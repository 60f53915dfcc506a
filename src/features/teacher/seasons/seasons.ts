import { hash } from 'node:crypto';
import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { Standing } from '../../../classroom/standings.js';
import type { TeamStanding } from '../../../classroom/team-standings.js';
import type { Attachment } from '../../../platform/discord/reply.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Registers } from '../credit/registers.js';
import type { Report } from '../reports.js';

/** What staff are asked to confirm. */
export interface Plan {
  readonly season: number;
  readonly erasesPeople: boolean;
  /** Stands for the scores in the files that staff say they have saved. */
  readonly savedScores?: string;
}

/** A season, as it stands at its end. */
export interface FinalStandings extends Plan {
  readonly standings: readonly Standing[];
  /** The teams that played. */
  readonly teams: readonly TeamStanding[];
  /** False where leaderboards are off. */
  readonly arePublic: boolean;
  /** The open games that its end cancels. */
  readonly losses: readonly Phrase[];
  /** The course's plan has dates that are past, so the next season would begin with those parts open. */
  readonly hasPastDates: boolean;
}

export interface SeasonQuestion {
  readonly final: FinalStandings;
  readonly confirmationId: string;
}

export function digestOfScores(reports: readonly Report[]): string {
  return hash('sha256', reports.map(({ credit }) => credit?.csv.credit).join());
}

/** Ends one term and starts the next. */
export class Seasons {
  constructor(
    private readonly classroom: Classroom,
    private readonly registers: Registers,
  ) {}

  /** @throws Refusal if the plan's season is over. */
  ask(caller: Caller, plan: Plan): SeasonQuestion {
    return {
      final: this.#final(caller, plan),
      confirmationId: this.classroom.confirmations.ask(caller, plan),
    };
  }

  /** For use outside a transaction. @throws Refusal if the question or its season is over. */
  planOf(caller: Caller, confirmationId: string): Plan {
    const { transactions, confirmations } = this.classroom;
    return transactions.read(caller, () => {
      const plan = confirmations.peek(caller, confirmationId) as Plan;
      this.#requireRunning(caller, plan);
      return plan;
    });
  }

  /** What the games keep of a season beside the report, such as its insight. */
  gamesFiles(guildId: string, season: number, t: Translator): Attachment[] {
    return this.classroom.features.flatMap(
      ({ feature, parts }) => feature.seasonFiles?.(parts, guildId, season, t) ?? [],
    );
  }

  /** The roster, the species and the settings stay, and so do pets unless people are erased. */
  end(caller: Caller, confirmationId: string): FinalStandings {
    const { guildId } = caller;
    const { confirmations, features, staffLog, erasures } = this.classroom;
    const final = this.#final(caller, confirmations.answer(caller, confirmationId) as Plan);
    const guild = this.classroom.settings(guildId);
    this.classroom.saveSettings({ ...guild, season: guild.season + 1 });
    for (const { feature, parts } of features) feature.endSeason?.(parts, guildId);
    const action = final.erasesPeople ? 'log-season-ended-and-erased' : 'log-season-ended';
    staffLog.record(caller, phrase(action, { season: String(final.season) }));
    this.registers.noteNewSeason(guild, caller.now);
    if (final.erasesPeople) {
      this.registers.eraseAll(guildId);
      erasures.beginForEveryone(guildId);
      // The next command, or else housekeeping, carries on after a failure.
      erasures.finish(guildId).catch(() => undefined);
    } else this.registers.freeze(guild, caller.now);
    return final;
  }

  #requireRunning({ guildId }: Caller, { season }: Plan): void {
    if (this.classroom.settings(guildId).season === season) return;
    throw new Refusal('teacher-season-already-ended', { season: String(season) });
  }

  #final(caller: Caller, plan: Plan): FinalStandings {
    this.#requireRunning(caller, plan);
    const { standings, teamStandings, features } = this.classroom;
    return {
      ...plan,
      standings: standings.of(caller, 'season'),
      teams: teamStandings.of(caller, 'season').filter(({ players }) => players > 0),
      arePublic: this.classroom.settings(caller.guildId).hasLeaderboards,
      hasPastDates: this.classroom.course.openedByDate(caller).length > 0,
      losses: features.flatMap(
        ({ feature, parts }) => feature.seasonLosses?.(parts, caller.guildId, caller.now) ?? [],
      ),
    };
  }
}
