import { classmate, type Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { ProfilePart } from '../../classroom/hooks.js';
import type { Period } from '../../classroom/ledger.js';
import type { Person } from '../../platform/discord/request.js';
import { Refusal } from '../../platform/text/refusal.js';

export interface Profile {
  readonly name: string;
  readonly games: readonly ProfilePart[];
  /** Null where they are not for others to see. The games' records add up to them, so those go too. */
  readonly totals: {
    readonly daysPlayed: number;
    readonly points: Readonly<Record<Period, number>>;
  } | null;
  /** It holds points that only its reader may see. */
  readonly isPrivate: boolean;
  readonly hasLeaderboards: boolean;
}

/** One member across all the games. */
export class Profiles {
  constructor(private readonly classroom: Classroom) {}

  of(caller: Caller, person?: Person): Profile {
    if (person?.isBot) throw new Refusal('teacher-profile-of-bot');
    const member = classmate(caller, person?.id ?? caller.userId);
    const { hasLeaderboards } = this.classroom.settings(caller.guildId);
    const isOpen = hasLeaderboards && this.classroom.members.preferences(member).isRanked;
    const maySee = member.userId === caller.userId || caller.isStaff;
    const isShown = isOpen || maySee;
    const { features, ledger, standings } = this.classroom;
    const games = features.flatMap(({ feature, parts }) => feature.profile?.(parts, member) ?? []);
    return {
      name: person?.name ?? caller.userName,
      games: isShown ? games : games.map((game) => ({ ...game, record: [] })),
      totals: isShown
        ? { daysPlayed: ledger.daysPlayed(member), points: standings.points(member) }
        : null,
      isPrivate: !isOpen && maySee,
      hasLeaderboards,
    };
  }
}
