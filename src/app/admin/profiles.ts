import { Refusal } from '../../domain/refusal.js';
import type { Store } from '../../store/store.js';
import { classmate, type Caller, type Person } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { Period } from '../classroom/ledger.js';
import type { Kennel } from '../pets/kennel.js';
import type { Pet } from '../pets/pet.js';

export interface Profile {
  readonly name: string;
  readonly pets: readonly Pet[];
  readonly daysPlayed: number;
  readonly wins: Readonly<Record<'wild' | 'duel' | 'prediction' | 'board', number>>;
  /** Null where they are not for others to see. */
  readonly points: Readonly<Record<Period, number>> | null;
  /** It holds points that only its reader may see. */
  readonly isPrivate: boolean;
}

/** One member across all three games. */
export class Profiles {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly kennel: Kennel,
  ) {}

  of(caller: Caller, person?: Person): Profile {
    if (person?.isBot)
      throw new Refusal('Bots do not play. Pick a member, or leave it out for your own.');
    const member = classmate(caller, person?.id ?? caller.userId);
    const isOpen =
      this.classroom.settings(caller.guildId).hasLeaderboards &&
      this.store.members.find(member)?.isRanked !== false;
    const maySee = member.userId === caller.userId || caller.isStaff;
    const wins = (kind: string): number => this.store.ledger.timesPaid(member, kind);
    return {
      name: person?.name ?? caller.userName,
      pets: this.kennel.petsOf(member),
      daysPlayed: this.store.ledger.daysPlayed(member),
      wins: {
        wild: wins('wild'),
        duel: wins('duel'),
        prediction: wins('prediction'),
        board: wins('board'),
      },
      points: isOpen || maySee ? this.classroom.standings.points(member) : null,
      isPrivate: !isOpen && maySee,
    };
  }
}
