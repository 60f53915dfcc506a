import { parseLabel } from '../../domain/fields.js';
import { range } from '../../domain/lists.js';
import { Refusal } from '../../domain/refusal.js';
import type { MemberKey } from '../../store/member-store.js';
import type { PetRecord } from '../../store/pet-store.js';
import type { Store } from '../../store/store.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import { pickPet, toPet, type Growth, type Pet } from './pet.js';
import type { SpeciesBook } from './species-book.js';

export const MAX_PETS = 6;
const MAX_NICKNAME = 32;
const SPECIAL_CHANCE = 1 / 50;
/** Few, so that nobody adopts and releases until a special one comes. */
const ADOPTIONS = { kind: 'adoptions', perDay: 3 };

/** A member's pets. */
export class Kennel {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly species: SpeciesBook,
  ) {}

  petsOf(member: MemberKey): Pet[] {
    return this.store.pets.of(member).map(toPet);
  }

  active(member: MemberKey): Pet | undefined {
    const record = this.store.pets.of(member).find(({ isActive }) => isActive);
    return record && toPet(record);
  }

  /** The pet that is named, or else the active one. */
  pick(member: MemberKey, typed?: string): Pet {
    const active = this.active(member);
    if (!active) throw new Refusal('You have no pet yet. Adopt one with /pet adopt.');
    return typed === undefined ? active : pickPet(this.petsOf(member), typed);
  }

  byId(member: MemberKey, id: string): Pet {
    const record = this.store.pets.find(member, id);
    if (!record) throw new Refusal('That pet has been released. See your pets with /pet list.');
    return toPet(record);
  }

  /** A member's first pet is the active one. */
  adopt(caller: Caller, speciesName: string, nickname?: string): Pet {
    const { allowances, newDice } = this.classroom;
    const pets = this.store.pets.of(caller);
    const slot = range(1, MAX_PETS).find((free) => !pets.some((pet) => pet.slot === free));
    if (!slot)
      throw new Refusal(`You have ${MAX_PETS} pets, the most. Make room with /pet release.`);
    const pet: PetRecord = {
      guildId: caller.guildId,
      memberId: caller.userId,
      id: caller.interactionId,
      slot,
      species: this.species.find(caller.guildId, speciesName),
      isSpecial: newDice().random() < SPECIAL_CHANCE,
      nickname: nickname === undefined ? null : parseNickname(nickname),
      isNameLocked: false,
      isActive: pets.length === 0,
      xp: 0,
      trainings: 0,
    };
    allowances.require(caller, ADOPTIONS, `You can adopt ${ADOPTIONS.perDay} pets a day.`);
    allowances.spend(caller, ADOPTIONS);

    return this.#save(pet);
  }

  adoptStarter(caller: Caller, speciesName: string): Pet {
    if (this.active(caller)) {
      throw new Refusal(
        'You already have your first pet. Battle with /attack, or /pet adopt another.',
      );
    }
    return this.adopt(caller, speciesName);
  }

  choose(caller: Caller, pet: Pet): Pet {
    if (!pet.isActive && this.store.battles.of(caller)) {
      throw new Refusal('You cannot swap pets in a battle. Finish it first, with /attack.');
    }
    this.store.pets.activate(pet);
    return { ...pet, isActive: true };
  }

  rename(pet: Pet, nickname: string): Pet {
    if (pet.isNameLocked) {
      throw new Refusal(`Staff have locked the name of ${pet.name}. Ask them to change it.`);
    }
    return this.#save({ ...pet, nickname: parseNickname(nickname) });
  }

  renameAndLock(pet: Pet, nickname: string): Pet {
    return this.#save({ ...pet, nickname: parseNickname(nickname), isNameLocked: true });
  }

  /** Returns the id of the question. */
  askToRelease(caller: Caller, pet: Pet): string {
    this.#requireOutOfBattle(caller, pet);
    return this.classroom.confirmations.ask(caller, { petId: pet.id });
  }

  release(caller: Caller, confirmationId: string): { released: Pet; active: Pet | undefined } {
    const { petId } = this.classroom.confirmations.answer(caller, confirmationId) as {
      petId: string;
    };
    const released = this.byId(caller, petId);
    this.#requireOutOfBattle(caller, released);
    this.store.pets.delete(released);
    this.store.battles.closeChallengesOf(caller.guildId, petId);
    const [successor] = this.store.pets.of(caller);
    if (released.isActive && successor) this.store.pets.activate(successor);
    return { released, active: this.active(caller) };
  }

  /** The one way in for XP, so that every source of it can bring evolution. */
  giveXp(before: Pet, xp: number): Growth {
    const after = this.#save({ ...before, xp: before.xp + xp });
    return { before, after, didEvolve: after.element !== before.element };
  }

  #save(record: PetRecord): Pet {
    this.store.pets.save(record);
    return toPet(record);
  }

  #requireOutOfBattle(caller: Caller, pet: Pet): void {
    const battle = this.store.battles.of(caller);
    if (battle && [battle.petId, battle.rivalPetId].includes(pet.id)) {
      throw new Refusal(`${pet.name} is in a battle. Finish it first, with /attack.`);
    }
  }
}

function parseNickname(typed: string): string {
  return parseLabel('nickname', typed, MAX_NICKNAME);
}
