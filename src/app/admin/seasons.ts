import { Refusal } from '../../domain/refusal.js';
import type { Store } from '../../store/store.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { Standing, WeekOfPlay } from '../classroom/standings.js';

interface Plan {
  readonly season: number;
  readonly erasesPeople: boolean;
}

/** A season, as it stands at its end. */
export interface FinalStandings extends Plan {
  readonly standings: readonly Standing[];
  readonly participation: readonly WeekOfPlay[];
  /** False where leaderboards are off. */
  readonly arePublic: boolean;
}

/** Ends one term and starts the next. */
export class Seasons {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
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
  end(caller: Caller, confirmationId: string): FinalStandings {
    const { guildId } = caller;
    const plan = this.classroom.confirmations.answer(caller, confirmationId) as Plan;
    const guild = this.store.guilds.get(guildId);
    if (guild.season !== plan.season) {
      throw new Refusal(
        `Season ${plan.season} has already ended. See the new one with /leaderboard.`,
      );
    }
    const final = this.#final(caller, plan);
    this.store.guilds.save({ ...guild, season: guild.season + 1 });
    for (const { id } of plan.erasesPeople ? this.store.members.all(guildId) : []) {
      this.store.personalData.erase({ guildId, userId: id });
    }
    const erased = plan.erasesPeople ? ', and erased its people' : '';
    this.classroom.staffLog.record(caller, `Ended season ${plan.season}${erased}`);
    return final;
  }

  #final(caller: Caller, plan: Plan): FinalStandings {
    return {
      ...plan,
      standings: this.classroom.standings.of(caller, 'season'),
      participation: this.classroom.standings.participation(caller.guildId),
      arePublic: this.classroom.settings(caller.guildId).hasLeaderboards,
    };
  }
}
