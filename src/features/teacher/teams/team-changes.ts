import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { Team } from '../../../classroom/store/team-store.js';
import type { Role } from '../../../platform/discord/request.js';
import { phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';

/** What was done to one team, and how the teams stand after it. */
export interface TeamChange {
  readonly kind: 'added' | 'removed';
  readonly team: Team;
  readonly teams: readonly Team[];
  /** Those whose role has been deleted since the last change. */
  readonly lost: readonly Team[];
}

/** A removal that would destroy points, and so waits for a yes. */
export interface RemovalQuestion {
  readonly kind: 'question';
  readonly team: Team;
  readonly points: number;
  readonly confirmationId: string;
}

/** How staff add and remove teams. */
export class TeamChanges {
  constructor(private readonly classroom: Classroom) {}

  add(caller: Caller, role: Role): TeamChange {
    return this.#record(caller, 'added', this.classroom.teams.add(caller, role));
  }

  /** Asks first if the team has any points. */
  remove(caller: Caller, role: Role): TeamChange | RemovalQuestion {
    const { teams, teamStandings, confirmations } = this.classroom;
    const team = teams.require(caller.guildId, role);
    const points = teamStandings.pointsOf(caller.guildId, team);
    if (points === 0) return this.#remove(caller, team);
    const confirmationId = confirmations.ask(caller, { teamId: team.id });
    return { kind: 'question', team, points, confirmationId };
  }

  confirmRemoval(caller: Caller, confirmationId: string): TeamChange {
    const { teams, confirmations } = this.classroom;
    const { teamId } = confirmations.answer(caller, confirmationId) as { teamId: string };
    const team = teams.active(caller.guildId).find(({ id }) => id === teamId);
    if (!team) throw new Refusal('teams-already-gone');
    return this.#remove(caller, team);
  }

  #remove(caller: Caller, team: Team): TeamChange {
    this.classroom.teams.remove(caller.guildId, team);
    return this.#record(caller, 'removed', team);
  }

  #record(caller: Caller, kind: TeamChange['kind'], team: Team): TeamChange {
    const { teams, staffLog } = this.classroom;
    staffLog.record(
      caller,
      phrase(kind === 'added' ? 'log-team-added' : 'log-team-removed', { name: team.name }),
    );
    return {
      kind,
      team,
      teams: teams.active(caller.guildId),
      lost: teams.retireLost(caller.guildId),
    };
  }
}
