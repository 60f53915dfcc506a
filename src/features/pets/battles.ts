import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { LoadedBattle } from './loaded-battle.js';
import type { OwnedPets } from './owned-pets.js';
import type { Pet } from './pet.js';
import type { BattleReport, Energy, Referee } from './referee.js';
import type { AttackKind } from './rules/battle.js';
import { battlesToEvolve } from './rules/forecast.js';
import { meetWild } from './rules/wild.js';
import type { SpeciesBook } from './species-book.js';
import type { PetStores } from './store/index.js';

/** The battle and the turn that a button was made for. */
export interface TurnKey {
  readonly battle: string;
  readonly turn: number;
}

/** How far a pet is on its way to evolving, and what its owner can do about it today. */
export interface EvolutionProgress {
  readonly pet: Pet;
  /** About how many wild battles are left. Null if there are too many to tell. */
  readonly battlesToGo: number | null;
  readonly energy: Energy;
  readonly isPrivate: boolean;
}

/** What a player can do in a battle, wild or duel. */
export class Battles {
  constructor(
    private readonly store: PetStores,
    private readonly classroom: Classroom,
    private readonly owned: OwnedPets,
    private readonly species: SpeciesBook,
    private readonly referee: Referee,
  ) {}

  isDuelling(caller: Caller, rivalId: string): boolean {
    const battle = this.store.battles.of(caller);
    const sides = [battle?.memberId, battle?.rivalId];
    return rivalId !== caller.userId && sides.includes(rivalId);
  }

  /** Shows the caller's battle, or else meets a wild creature. Nobody strikes yet. */
  open(caller: Caller, petId?: string): BattleReport {
    return this.referee.conclude(caller, this.#currentOrWild(caller, petId));
  }

  /** Strikes in the caller's battle, or else meets a wild creature and strikes. */
  attack(caller: Caller, move: AttackKind): BattleReport {
    const battle = this.#currentOrWild(caller);
    const isWaiting = battle.state.next !== battle.sideOf(caller.userId);
    // The duel is shown again, so that its buttons are never out of reach.
    if (isWaiting && this.#isOverdue(caller, battle))
      return this.referee.report(caller, battle, null);
    return this.#strike(caller, battle, move);
  }

  strike(caller: Caller, key: TurnKey, move: AttackKind): BattleReport {
    return this.#strike(caller, this.#battleAt(caller, key), move);
  }

  /** Has the caller's own turns played with their best move. */
  autoFinish(caller: Caller, key: TurnKey): BattleReport {
    return this.referee.playOut(caller, this.#battleAt(caller, key));
  }

  flee(caller: Caller, key: TurnKey): BattleReport {
    const battle = this.#battleAt(caller, key);
    return this.referee.end(caller, battle, 'flight', battle.sideOf(caller.userId));
  }

  /** Has a silent opponent's turns played for them, until they return. */
  playForAbsent(caller: Caller, key: TurnKey): BattleReport {
    const battle = this.#battleAt(caller, key);
    const { next } = battle.state;
    if (next === battle.sideOf(caller.userId)) throw new Refusal('pets-your-own-turn');
    if (!this.#isOverdue(caller, battle)) {
      throw this.#notYourTurn(
        caller,
        battle,
        this.classroom.realTime(caller.guildId, battle.record.dueAt),
      );
    }
    battle.setAutomatic(next, true);
    return this.referee.conclude(caller, battle);
  }

  progress(caller: Caller, pet: Pet): EvolutionProgress {
    const isPrivate = this.classroom.settings(caller.guildId).hasPrivateBattles;
    const wilds = this.species.common(caller.guildId);
    const battlesToGo = pet.species.element ? battlesToEvolve(pet.species, pet.xp, wilds) : null;
    return { pet, battlesToGo, energy: this.referee.energy(caller), isPrivate };
  }

  /** Plays a whole wild battle: the one that this pet is in, or a new one. */
  train(caller: Caller, petId: string, trainings: number): { report: BattleReport; pet: Pet } {
    const old = this.owned.byId(caller, petId);
    if (old.trainings !== trainings) {
      throw new Refusal('pets-training-done');
    }
    const record = this.store.battles.of(caller);
    if (record && (!record.wild || record.petId !== petId)) {
      throw new Refusal('pets-in-another-battle');
    }
    this.store.pets.save({ ...old, trainings: trainings + 1 });
    const battle = record ? this.referee.load(record) : this.#meetWild(caller, old);
    const report = this.referee.playOut(caller, battle);
    return { report, pet: this.owned.byId(caller, petId) };
  }

  #strike(caller: Caller, battle: LoadedBattle, move: AttackKind): BattleReport {
    const side = battle.sideOf(caller.userId);
    const { next, isAutomatic } = battle.state;
    if (isAutomatic[side]) battle.setAutomatic(side, false);
    else if (next === side) battle.play(move);
    else throw this.#notYourTurn(caller, battle);
    return this.referee.conclude(caller, battle);
  }

  #currentOrWild(caller: Caller, petId?: string): LoadedBattle {
    const record = this.store.battles.of(caller);
    return record
      ? this.referee.load(record)
      : this.#meetWild(caller, this.owned.ownOrActive(caller, petId));
  }

  #meetWild(caller: Caller, pet: Pet): LoadedBattle {
    const dice = this.classroom.newDice();
    const wild = meetWild(dice.random, pet.level, this.species.common(caller.guildId));
    return this.referee.beginWild(caller, caller.interactionId, pet, wild, dice);
  }

  #battleAt(caller: Caller, { battle: id, turn }: TurnKey): LoadedBattle {
    const own = this.store.battles.of(caller);
    const record = own?.id === id ? own : this.store.battles.find(caller.guildId, id);
    if (!record) throw new Refusal('pets-battle-over');
    if (![record.memberId, record.rivalId].includes(caller.userId)) {
      throw new Refusal('pets-not-your-battle');
    }
    if (record.state.turns !== turn) {
      throw new Refusal('pets-turn-played');
    }
    return this.referee.load(record);
  }

  #isOverdue(caller: Caller, battle: LoadedBattle): boolean {
    return this.classroom.playTime(caller) >= battle.record.dueAt;
  }

  #notYourTurn({ guildId }: Caller, battle: LoadedBattle, retryAt?: number): Refusal {
    const name = this.classroom.nameOf(
      guildId,
      battle.contestants[battle.state.next].pet?.memberId ?? null,
    );

    return new Refusal('pets-not-your-turn', { name }, retryAt);
  }
}
