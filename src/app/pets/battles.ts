import { otherSide, type Move } from '../../domain/pets/battle.js';
import { meetWild } from '../../domain/pets/wild.js';
import { Refusal } from '../../domain/refusal.js';
import type { Store } from '../../store/store.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import { openingState, type Bout } from './bout.js';
import type { Kennel } from './kennel.js';
import type { Pet } from './pet.js';
import type { BattleReport, Energy, Referee } from './referee.js';
import type { SpeciesBook } from './species-book.js';

/** The battle and the turn that a button was made for. */
export interface TurnKey {
  readonly battle: string;
  readonly turn: number;
}

/** How far a pet is on its way to evolving, and what its owner can do about it today. */
export interface Road {
  readonly pet: Pet;
  readonly energy: Energy;
  readonly isPrivate: boolean;
}

/** What a player can do in a battle, wild or duel. */
export class Battles {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly kennel: Kennel,
    private readonly species: SpeciesBook,
    private readonly referee: Referee,
  ) {}

  isDuelling(caller: Caller, rivalId: string): boolean {
    const battle = this.store.battles.of(caller);
    const sides = [battle?.memberId, battle?.rivalId];
    return rivalId !== caller.userId && sides.includes(rivalId);
  }

  /** Shows the caller's battle, or else meets a wild creature. Nobody strikes yet. */
  open(caller: Caller): BattleReport {
    return this.referee.conclude(caller, this.#currentOrWild(caller));
  }

  /** Strikes in the caller's battle, or else meets a wild creature and strikes. */
  attack(caller: Caller, move: Move): BattleReport {
    const bout = this.#currentOrWild(caller);
    const isWaiting = bout.state.next !== bout.sideOf(caller.userId);
    // The duel is shown again, so that its buttons are never out of reach.
    if (isWaiting && this.#isOverdue(caller, bout)) return this.referee.report(caller, bout, null);
    return this.#strike(caller, bout, move);
  }

  strike(caller: Caller, key: TurnKey, move: Move): BattleReport {
    return this.#strike(caller, this.#boutAt(caller, key), move);
  }

  /** Has the caller's own turns played with their best move. */
  autoFinish(caller: Caller, key: TurnKey): BattleReport {
    const bout = this.#boutAt(caller, key);
    bout.setAutomatic(bout.sideOf(caller.userId), true);
    return this.referee.conclude(caller, bout);
  }

  flee(caller: Caller, key: TurnKey): BattleReport {
    const bout = this.#boutAt(caller, key);
    return this.referee.end(caller, bout, 'flight', otherSide(bout.sideOf(caller.userId)));
  }

  /** Has a silent opponent's turns played for them, until they return. */
  playForAbsent(caller: Caller, key: TurnKey): BattleReport {
    const bout = this.#boutAt(caller, key);
    const { next } = bout.state;
    if (next === bout.sideOf(caller.userId))
      throw new Refusal('It is your own turn. Press Attack.');
    if (!this.#isOverdue(caller, bout)) {
      throw this.#notYourTurn(
        caller,
        bout,
        this.classroom.realTime(caller.guildId, bout.record.dueAt),
      );
    }
    bout.setAutomatic(next, true);
    return this.referee.conclude(caller, bout);
  }

  road(caller: Caller, pet: Pet): Road {
    const isPrivate = this.classroom.settings(caller.guildId).hasPrivateBattles;
    return { pet, energy: this.referee.energy(caller), isPrivate };
  }

  /** Plays a whole wild battle: the one that this pet is in, or a new one. */
  train(caller: Caller, petId: string, trainings: number): { report: BattleReport; road: Road } {
    const old = this.kennel.byId(caller, petId);
    if (old.trainings !== trainings) {
      throw new Refusal('That training is done. Use the newest Train button, or run /evolve.');
    }
    const record = this.store.battles.of(caller);
    if (record && (!record.wild || record.petId !== petId)) {
      throw new Refusal('You are in another battle. Finish it first, with /attack.');
    }
    this.store.pets.save({ ...old, trainings: trainings + 1 });
    const bout = record ? this.referee.load(record) : this.#meetWild(caller, old);
    bout.setAutomatic(0, true);
    const report = this.referee.conclude(caller, bout);
    return { report, road: this.road(caller, this.kennel.byId(caller, petId)) };
  }

  #strike(caller: Caller, bout: Bout, move: Move): BattleReport {
    const side = bout.sideOf(caller.userId);
    const { next, isAutomatic } = bout.state;
    if (isAutomatic[side]) bout.setAutomatic(side, false);
    else if (next === side) bout.play(move);
    else throw this.#notYourTurn(caller, bout);
    return this.referee.conclude(caller, bout);
  }

  #currentOrWild(caller: Caller): Bout {
    const record = this.store.battles.of(caller);
    return record ? this.referee.load(record) : this.#meetWild(caller, this.kennel.pick(caller));
  }

  #meetWild(caller: Caller, pet: Pet): Bout {
    const { allowances, newDice } = this.classroom;
    const energy = this.referee.energyAllowance(caller);
    allowances.require(
      caller,
      energy,
      'You are out of energy for wild battles today. Duels cost none: give /attack a classmate as its target.',
    );
    allowances.spend(caller, energy);
    const dice = newDice();
    const wild = meetWild(dice.random, pet.level, this.species.all(caller.guildId));
    return this.referee.load({
      guildId: caller.guildId,
      id: caller.interactionId,
      memberId: caller.userId,
      petId: pet.id,
      rivalId: null,
      rivalPetId: null,
      wild,
      state: openingState(0, true),
      dice: dice.state(),
      dueAt: this.referee.nextDeadline(caller),
    });
  }

  #boutAt(caller: Caller, { battle, turn }: TurnKey): Bout {
    const record = this.store.battles.find(caller.guildId, battle);
    if (!record) throw new Refusal('That battle is over. Start another with /attack.');
    if (![record.memberId, record.rivalId].includes(caller.userId)) {
      throw new Refusal('That is someone else’s battle. Start your own with /attack.');
    }
    if (record.state.turns !== turn) {
      throw new Refusal('That turn has been played. Use the battle’s newest buttons, or /attack.');
    }
    return this.referee.load(record);
  }

  #isOverdue(caller: Caller, bout: Bout): boolean {
    return this.classroom.playTime(caller) >= bout.record.dueAt;
  }

  #notYourTurn({ guildId }: Caller, bout: Bout, retryAt?: number): Refusal {
    const name = this.classroom.nameOf(
      guildId,
      bout.corners[bout.state.next].pet?.memberId ?? null,
    );

    return new Refusal(
      `It is ${name}’s turn. After two minutes of silence you can press Play for absent.`,
      retryAt,
    );
  }
}
