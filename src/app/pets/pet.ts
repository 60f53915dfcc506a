import { xpForLevel } from '../../domain/pets/cute-creature.js';
import type { Element } from '../../domain/pets/element.js';
import { raise, type Species } from '../../domain/pets/species.js';
import { Refusal } from '../../domain/refusal.js';
import { findNamed, listed, nameKey } from '../../domain/text.js';
import type { PetRecord } from '../../store/pet-store.js';

/** What a species has grown into with some XP. */
export interface Stats {
  readonly level: number;
  readonly maxHp: number;
  readonly attack: number;
  /** `null` until it evolves. */
  readonly element: Element | null;
  /** The XP earned towards the next level, and what that level costs. */
  readonly levelXp: number;
  readonly levelCost: number;
}

export interface Pet extends PetRecord, Stats {
  readonly name: string;
}

/** What a gain of XP did to a pet. */
export interface Growth {
  readonly before: Pet;
  readonly after: Pet;
  readonly didEvolve: boolean;
}

export function statsOf(species: Species, xp: number): Stats {
  const { level, maxHp, attackDamage, element } = raise(species, xp);
  const floor = xpForLevel(level);
  const levelCost = xpForLevel(level + 1) - floor;
  return { level, maxHp, attack: attackDamage, element, levelXp: xp - floor, levelCost };
}

export function toPet(record: PetRecord): Pet {
  const name = record.nickname ?? record.species.name;
  return { ...record, ...statsOf(record.species, record.xp), name };
}

/** How a pet is told from its namesakes: `#2 Sparky`. */
export function tagOf({ slot, name }: Pet): string {
  return `#${slot} ${name}`;
}

/** Finds a pet by its name, its number or its species. @throws Refusal unless exactly one fits. */
export function pickPet(pets: readonly Pet[], typed: string): Pet {
  const key = nameKey(typed);
  const slot = Number(/^#(\d)\b|^(\d)$/.exec(key)?.slice(1).join(''));
  const fits = [
    pets.filter((pet) => nameKey(tagOf(pet)) === key), // First, so that no nickname can imitate it.
    pets.filter(({ name }) => nameKey(name) === key),
    pets.filter((pet) => pet.slot === slot),
    pets.filter(({ species }) => nameKey(species.name) === key),
  ].find((found) => found.length > 0);
  if (fits && fits.length > 1) {
    throw new Refusal(`That fits more than one pet. Say which: ${listed(fits.map(tagOf), 'or')}.`);
  }
  return fits?.[0] ?? findNamed(pets, typed, 'pet', `The pets are ${listed(pets.map(tagOf))}.`);
}
