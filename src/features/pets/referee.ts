import type { Allowance } from '../../classroom/allowances.js';
import { MINUTE, startOfNextDay } from '../../classroom/calendar.js';
import { classmate, type Caller, type MemberNow } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Dice } from '../../platform/dice.js';
import { phrase, type Value } from '../../platform/text/phrase.js';
import { LoadedBattle, openingState, type Contestant } from './loaded-battle.js';
import type { OwnedPets } from './owned-pets.js';
import { statsOf, type Pet, type Stats } from './pet.js';
import type { Reward, Rewards } from './rewards.js';
import { otherSide, type Side } from './rules/battle.js';
import { raise, type Species } from './rules/species.js';
import type { Wild } from './rules/wild.js';
import { isStalledDuel, type BattleRecord, type BattleState } from './store/battle-store.js';
import type { PetStores } from './store/index.js';

const TIME_FOR_A_TURN = 2 * MINUTE;

export interface Fighter extends Omit<Stats, 'levelXp' | 'levelCost'> {
  readonly name: string;
  readonly species: Species;
  readonly isSpecial: boolean;
  /** Null for a wild creature. */
  readonly ownerName: Value | null;
  readonly hp: number;
}

export interface Ending {
  readonly by: 'faint' | 'flight' | 'draw';
  /** The side that fainted or fled. Null after a draw. */
  readonly loser: Side | null;
  /** Null after a draw, and after a flight before the first attack. */
  readonly winner: Side | null;
  readonly reward: Reward | null;
}

export interface Energy {
  readonly left: number;
  readonly perDay: number;
  readonly refillsAt: number;
}

/** A battle as it stands after a turn. */
export interface BattleReport {
  readonly id: string;
  /** The pet that battles in the wild. Null in a duel. */
  readonly wildPetId: string | null;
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
    private readonly store: PetStores,
    private readonly classroom: Classroom,
    private readonly owned: OwnedPets,
    private readonly rewards: Rewards,
  ) {}

  load(record: BattleRecord): LoadedBattle {
    const { guildId, wild } = record;
    const contestant = (userId: string | null, petId: string | null): Contestant => {
      const pet = this.owned.byId({ guildId, userId: userId ?? '' }, petId ?? '');
      return { species: pet.species, xp: pet.xp, pet };
    };
    return new LoadedBattle(record, [
      contestant(record.memberId, record.petId),
      wild ? { ...wild, pet: null } : contestant(record.rivalId, record.rivalPetId),
    ]);
  }

  /** Spends one energy on a battle with this wild creature. Nobody strikes yet. */
  beginWild(caller: Caller, id: string, pet: Pet, wild: Wild, dice: Dice): LoadedBattle {
    this.requireEnergy(caller);
    this.classroom.allowances.spend(caller, this.#energyAllowance(caller));
    return this.load({
      guildId: caller.guildId,
      id,
      memberId: caller.userId,
      petId: pet.id,
      rivalId: null,
      rivalPetId: null,
      wild,
      state: openingState(0, true),
      dice: dice.state(),
      dueAt: this.nextDeadline(caller),
    });
  }

  /** Has the caller's turns played with their best move, which ends a wild battle. */
  playOut(caller: Caller, battle: LoadedBattle): BattleReport {
    battle.setAutomatic(battle.sideOf(caller.userId), true);
    return this.conclude(caller, battle);
  }

  /** The deadline of a turn that begins now, in play time. */
  nextDeadline(caller: Caller): number {
    return this.classroom.playTime(caller) + TIME_FOR_A_TURN;
  }

  /** Whether the member is in a duel whose players are keeping to their turns. */
  isInLiveDuel(member: MemberNow): boolean {
    const battle = this.store.battles.of(member);
    return battle?.wild === null && !isStalledDuel(battle, this.classroom.playTime(member));
  }

  /** @throws Refusal if the day's energy is spent. */
  requireEnergy(member: MemberNow): void {
    const allowance = this.#energyAllowance(member);
    this.classroom.allowances.require(member, allowance, phrase('pets-no-energy'));
  }

  energy(member: MemberNow): Energy {
    const allowance = this.#energyAllowance(member);
    return {
      left: this.classroom.allowances.left(member, allowance),
      perDay: allowance.perDay,
      refillsAt: startOfNextDay(this.classroom.settings(member.guildId), member.now),
    };
  }

  /** Keeps what the caller just did. A turn that was played starts the clock for the next. */
  conclude(caller: Caller, battle: LoadedBattle): BattleReport {
    if (battle.winner !== null) return this.end(caller, battle, 'faint', otherSide(battle.winner));
    if (battle.isOver) return this.end(caller, battle, 'draw', null);
    const { record } = battle;
    const dueAt = battle.hasAdvanced ? this.nextDeadline(caller) : record.dueAt;
    this.classroom.ledger.notePlay(caller, 'pets', record.id);
    this.store.battles.save({ ...record, dueAt });
    return this.report(caller, battle, null, dueAt);
  }

  end(caller: Caller, battle: LoadedBattle, by: Ending['by'], loser: Side | null): BattleReport {
    this.classroom.ledger.notePlay(caller, 'pets', battle.record.id);
    this.store.battles.delete(battle.record);
    // A flight is a defeat like any other, unless it comes before the first attack.
    const winner = loser === null || battle.state.turns === 0 ? null : otherSide(loser);
    const reward = winner === null ? null : this.#reward(caller, battle, winner);
    return this.report(caller, battle, { by, loser, winner, reward });
  }

  report(
    caller: Caller,
    battle: LoadedBattle,
    ending: Ending | null,
    dueAt = battle.record.dueAt,
  ): BattleReport {
    const { guildId } = caller;
    const fighter = (side: Side): Fighter => {
      const { species, xp, pet } = battle.contestants[side];
      const { level, maxHp, attack, element } = pet ?? statsOf(species, xp);
      return {
        level,
        maxHp,
        attack,
        element,
        species,
        name: pet?.name ?? species.name,
        isSpecial: pet?.isSpecial ?? false,
        ownerName: pet && this.classroom.nameOf(guildId, pet.memberId),
        hp: Math.max(0, maxHp - battle.state.wounds[side]),
      };
    };
    return {
      id: battle.record.id,
      wildPetId: battle.isDuel ? null : battle.record.petId,
      fighters: [fighter(0), fighter(1)],
      state: battle.state,
      dueAt: battle.isDuel ? this.classroom.realTime(guildId, dueAt) : null,
      ending,
      energy: this.energy(caller),
      isPrivate: !battle.isDuel && this.classroom.settings(guildId).hasPrivateBattles,
    };
  }

  #energyAllowance({ guildId }: MemberNow): Allowance {
    return { kind: 'energy', perDay: this.classroom.settings(guildId).dailyEnergy };
  }

  #reward(caller: Caller, battle: LoadedBattle, winner: Side): Reward | null {
    const { pet } = battle.contestants[winner];
    const losing = battle.contestants[otherSide(winner)];
    if (!pet) return null;
    return this.rewards.grant({
      battleId: battle.record.id,
      winner: classmate(caller, pet.memberId),
      loser: losing.pet && classmate(caller, losing.pet.memberId),
      pet,
      xp: raise(losing.species, losing.xp).xpValue,
    });
  }
}
