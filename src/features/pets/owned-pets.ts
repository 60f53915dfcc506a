import { range } from 'es-toolkit/math';
import type { Caller, MemberNow } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { MemberKey } from '../../classroom/store/member-store.js';
import { parseLabel } from '../../platform/text/fields.js';
import { phrase } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { pickPet, toPet, type Growth, type Pet } from './pet.js';
import type { SpeciesBook } from './species-book.js';
import { isStalledDuel } from './store/battle-store.js';
import type { PetStores } from './store/index.js';
import type { PetRecord } from './store/pet-store.js';

export const MAX_PETS = 6;
const MAX_NICKNAME = 32;
/** One pet in this many is special. */
export const SPECIAL_ONE_IN = 50;
/** Few, so that nobody adopts and releases until a special one comes. */
const ADOPTIONS = { kind: 'adoptions', perDay: 3 };

/** A member's pets. */
export class OwnedPets {
  constructor(
    private readonly store: PetStores,
    private readonly classroom: Classroom,
    private readonly species: SpeciesBook,
  ) {}

  petsOf(member: MemberKey): Pet[] {
    return this.store.pets.of(member).map((record) => this.#toPet(record));
  }

  active(member: MemberKey): Pet | undefined {
    const record = this.store.pets.of(member).find(({ isActive }) => isActive);
    return record && this.#toPet(record);
  }

  /** The pet that is named, or else the active one. */
  pick(member: MemberKey, typed?: string): Pet {
    const active = this.active(member);
    if (!active) throw new Refusal('pets-you-have-none');
    return typed === undefined ? active : pickPet(this.petsOf(member), typed);
  }

  /** For a button under a pet: that pet for its owner, and their active one for anyone else. */
  ownOrActive(member: MemberKey, id?: string): Pet {
    const record = id === undefined ? undefined : this.store.pets.find(member, id);
    return record ? this.#toPet(record) : this.pick(member);
  }

  byId(member: MemberKey, id: string): Pet {
    const record = this.store.pets.find(member, id);
    if (!record) throw new Refusal('pets-already-released');
    return this.#toPet(record);
  }

  /** Other members who have a pet, beginning with the closest matches for this one's active pet. */
  closestOwners(member: MemberKey, most: number): string[] {
    return this.store.pets.ownersNear(member, this.pick(member).xp, most);
  }

  /** A member's first pet is the active one. */
  adopt(caller: Caller, speciesName: string, nickname?: string): Pet {
    const { allowances, newDice, nicknames } = this.classroom;
    const pets = this.store.pets.of(caller);
    const slot = range(1, MAX_PETS + 1).find((free) => !pets.some((pet) => pet.slot === free));
    if (!slot) throw new Refusal('pets-too-many', { count: MAX_PETS });
    const pet: PetRecord = {
      guildId: caller.guildId,
      memberId: caller.userId,
      id: caller.interactionId,
      slot,
      species: this.species.findAdoptable(caller, speciesName),
      isSpecial: newDice().random() < 1 / SPECIAL_ONE_IN,
      nickname: nickname === undefined ? null : nicknames.parse(caller, nickname, MAX_NICKNAME),
      isNameLocked: false,
      isActive: pets.length === 0,
      xp: 0,
      trainings: 0,
    };
    allowances.require(
      caller,
      ADOPTIONS,
      phrase('pets-adoption-limit', { count: ADOPTIONS.perDay }),
    );
    allowances.spend(caller, ADOPTIONS);

    return this.#save(pet);
  }

  adoptStarter(caller: Caller, speciesName: string): Pet {
    if (this.active(caller)) {
      throw new Refusal('pets-have-first');
    }
    return this.adopt(caller, speciesName);
  }

  choose(caller: Caller, pet: Pet): Pet {
    const battle = this.store.battles.of(caller);
    if (!pet.isActive && battle && !isStalledDuel(battle, this.classroom.playTime(caller))) {
      throw new Refusal('pets-no-change-in-battle');
    }
    this.store.pets.activate(pet);
    return { ...pet, isActive: true };
  }

  rename(pet: Pet, nickname: string): Pet {
    if (pet.isNameLocked) {
      throw new Refusal('pets-name-locked', { name: pet.name });
    }
    const owner = { guildId: pet.guildId, userId: pet.memberId };
    return this.#save({
      ...pet,
      nickname: this.classroom.nicknames.parse(owner, nickname, MAX_NICKNAME),
    });
  }

  /** For staff. The owner cannot use the old name again. */
  renameAndLock(owner: MemberNow, pet: Pet, typed: string): Pet {
    const nickname = parseLabel('nickname', typed, MAX_NICKNAME);
    this.classroom.nicknames.noteReplaced(owner, pet.nickname, nickname);
    return this.#save({ ...pet, nickname, isNameLocked: true });
  }

  /** Returns the id of the question. */
  askToRelease(caller: Caller, pet: Pet): string {
    this.#requireReleasable(caller, pet);
    return this.classroom.confirmations.ask(caller, { petId: pet.id });
  }

  release(caller: Caller, confirmationId: string): { released: Pet; active: Pet | undefined } {
    const { petId } = this.classroom.confirmations.answer(caller, confirmationId) as {
      petId: string;
    };
    const released = this.byId(caller, petId);
    this.#requireReleasable(caller, released);
    this.store.pets.delete(released);
    this.store.battles.closeChallengesOf(caller.guildId, petId);
    const [successor] = this.store.pets.of(caller);
    if (released.isActive && successor) this.store.pets.activate(successor);
    return { released, active: this.active(caller) };
  }

  /** The one way in for XP, so that every source of it can bring evolution. */
  giveXp(before: Pet, xp: number): Growth {
    const after = this.#save({ ...before, xp: before.xp + xp });
    const ownerName = this.classroom.nameOf(before.guildId, before.memberId);
    return { before, after, ownerName, didEvolve: after.element !== before.element };
  }

  #toPet(record: PetRecord): Pet {
    const { guildId, memberId: userId, nickname, isNameLocked } = record;
    return toPet(
      record,
      this.classroom.nicknames.shown({ guildId, userId }, nickname, isNameLocked),
    );
  }

  #save(record: PetRecord): Pet {
    this.store.pets.save(record);
    return this.#toPet(record);
  }

  #requireReleasable(caller: Caller, pet: Pet): void {
    const battle = this.store.battles.of(caller);
    if (battle && [battle.petId, battle.rivalPetId].includes(pet.id)) {
      throw new Refusal('pets-pet-in-battle', { name: pet.name });
    }
    if (this.store.pets.of(caller).length > 1) return;
    this.classroom.allowances.require(
      caller,
      ADOPTIONS,
      phrase('pets-last-pet', { name: pet.name }),
    );
  }
}
