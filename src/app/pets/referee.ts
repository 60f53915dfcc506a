import { otherSide, type Side } from '../../domain/pets/battle.js';
import type { Species } from '../../domain/pets/species.js';
import type { BattleRecord, BattleState } from '../../store/battle-store.js';
import type { Store } from '../../store/store.js';
import type { Allowance } from '../classroom/allowances.js';
import { MINUTE } from '../classroom/calendar.js';
import { classmate, type Caller, type MemberNow } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import { Bout, type Corner } from './bout.js';
import type { Kennel } from './kennel.js';
import { statsOf, type Stats } from './pet.js';
import type { Reward, Rewards } from './rewards.js';

const TIME_FOR_A_TURN = 2 * MINUTE;

export interface Fighter extends Stats {
  readonly name: string;
  readonly species: Species;
  readonly isSpecial: boolean;
  /** Null for a wild creature. */
  readonly ownerName: string | null;
  readonly hp: number;
}

export interface Ending {
  readonly by: 'faint' | 'flight' | 'draw';
  readonly winner: Side | null;
  readonly reward: Reward | null;
}

export interface Energy {
  readonly left: number;
  readonly perDay: number;
}

/** A battle as it stands after a turn. */
export interface BattleReport {
  readonly id: string;
  readonly fighters: readonly [Fighter, Fighter];
  readonly state: BattleState;
  /** When the waiting player of a duel may have the other's turns played. Null in the wild. */
  readonly dueAt: number | null;
  readonly ending: Ending | null;
  readonly energy: Energy;
  readonly isPrivate: boolean;
}

/** Loads battles, and after each turn stores them or ends them. */
export class Referee {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly kennel: Kennel,
    private readonly rewards: Rewards,
  ) {}

  load(record: BattleRecord): Bout {
    const { guildId, wild } = record;
    const corner = (userId: string | null, petId: string | null): Corner => {
      const pet = this.kennel.byId({ guildId, userId: userId ?? '' }, petId ?? '');
      return { species: pet.species, xp: pet.xp, pet };
    };
    return new Bout(record, [
      corner(record.memberId, record.petId),
      wild ? { ...wild, pet: null } : corner(record.rivalId, record.rivalPetId),
    ]);
  }

  /** The deadline of a turn that begins now, in play time. */
  nextDeadline(caller: Caller): number {
    return this.classroom.playTime(caller) + TIME_FOR_A_TURN;
  }

  energyAllowance({ guildId }: MemberNow): Allowance {
    return { kind: 'energy', perDay: this.classroom.settings(guildId).dailyEnergy };
  }

  energy(member: MemberNow): Energy {
    const allowance = this.energyAllowance(member);
    return { left: this.classroom.allowances.left(member, allowance), perDay: allowance.perDay };
  }

  /** Keeps what the caller just did. A turn that was played starts the clock for the next. */
  conclude(caller: Caller, bout: Bout): BattleReport {
    if (bout.isOver)
      return this.end(caller, bout, bout.winner === null ? 'draw' : 'faint', bout.winner);
    const { record } = bout;
    const dueAt = bout.hasAdvanced ? this.nextDeadline(caller) : record.dueAt;
    this.classroom.ledger.notePlay(caller, 'pets', record.id);
    this.store.battles.save({ ...record, dueAt });
    return this.report(caller, bout, null, dueAt);
  }

  end(caller: Caller, bout: Bout, by: Ending['by'], winner: Side | null): BattleReport {
    this.classroom.ledger.notePlay(caller, 'pets', bout.record.id);
    this.store.battles.delete(bout.record);
    const reward = winner === null ? null : this.#reward(caller, bout, winner);
    return this.report(caller, bout, { by, winner, reward });
  }

  report(
    caller: Caller,
    bout: Bout,
    ending: Ending | null,
    dueAt = bout.record.dueAt,
  ): BattleReport {
    const { guildId } = caller;
    const fighter = (side: Side): Fighter => {
      const { species, xp, pet } = bout.corners[side];
      const stats = pet ?? statsOf(species, xp);
      return {
        ...stats,
        species,
        name: pet?.name ?? species.name,
        isSpecial: pet?.isSpecial ?? false,
        ownerName: pet && this.classroom.nameOf(guildId, pet.memberId),
        hp: Math.max(0, stats.maxHp - bout.state.wounds[side]),
      };
    };
    return {
      id: bout.record.id,
      fighters: [fighter(0), fighter(1)],
      state: bout.state,
      dueAt: bout.isDuel ? this.classroom.realTime(guildId, dueAt) : null,
      ending,
      energy: this.energy(caller),
      isPrivate: !bout.isDuel && this.classroom.settings(guildId).hasPrivateBattles,
    };
  }

  #reward(caller: Caller, bout: Bout, winner: Side): Reward | null {
    const { pet } = bout.corners[winner];
    const losing = bout.corners[otherSide(winner)].pet;
    if (!pet) return null;
    return this.rewards.grant({
      battleId: bout.record.id,
      winner: classmate(caller, pet.memberId),
      loser: losing && classmate(caller, losing.memberId),
      pet,
      isByFaint: bout.winner !== null,
      xp: bout.state.lastBlows.at(-1)?.xpGained ?? 0,
    });
  }
}
