import { holderOf } from '../../store/limit-store.js';
import type { MemberNow } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { Paid } from '../classroom/ledger.js';
import type { Kennel } from './kennel.js';
import type { Growth, Pet } from './pet.js';

const POINTS = { wild: 5, duel: 10 };
const REWARDED_DUELS = { kind: 'duels', perDay: 3 };

export interface Reward {
  readonly growth: Growth;
  /** Null when a duel earned nothing: the loser fled, or a daily limit was reached. */
  readonly paid: Paid | null;
}

export interface Victory {
  readonly battleId: string;
  readonly winner: MemberNow;
  readonly pet: Pet;
  /** What the rules give for it. */
  readonly xp: number;
  readonly isByFaint: boolean;
  /** Null in the wild. */
  readonly loser: MemberNow | null;
}

/** What a win is worth. */
export class Rewards {
  constructor(
    private readonly classroom: Classroom,
    private readonly kennel: Kennel,
  ) {}

  grant({ battleId, winner, pet, xp, loser, isByFaint }: Victory): Reward {
    const kind = loser ? 'duel' : 'wild';
    const isRewarded = !loser || (isByFaint && this.#claimDuel(winner, loser));
    // An unrewarded win is still entered, for nothing, since the ledger is the record of wins.
    const paid = this.classroom.ledger.pay(winner, {
      key: `${kind}:${battleId}`,
      source: 'pets',
      amount: isRewarded ? POINTS[kind] : 0,
    });
    return { growth: this.kennel.giveXp(pet, isRewarded ? xp : 0), paid: isRewarded ? paid : null };
  }

  /** Three duels a day are rewarded for each member, and one for each pair. */
  #claimDuel(winner: MemberNow, loser: MemberNow): boolean {
    const { allowances } = this.classroom;
    const claims = [
      [winner, REWARDED_DUELS],
      [winner, { kind: `duel-with:${holderOf(loser)}`, perDay: 1 }],
      [loser, { kind: `duel-with:${holderOf(winner)}`, perDay: 1 }],
    ] as const;
    if (claims.some(([member, allowance]) => allowances.left(member, allowance) === 0))
      return false;
    for (const [member, allowance] of claims) allowances.spend(member, allowance);
    return true;
  }
}
