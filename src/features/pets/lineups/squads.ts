// The pets from which a member makes a line-up.
import { range } from 'es-toolkit/math';
import type { Pet } from '../pet.js';
import type { Species } from '../rules/species.js';
import { LINEUP_SIZE, TOP_LEVEL, type Entrant } from './rules.js';

/** One of a member's pets, or a lent one. */
export interface Candidate extends Entrant {
  readonly name: string;
  /** Null if it is lent. */
  readonly pet: Pet | null;
}

/** A place in a stored line-up. */
export type Place = { readonly petId: string } | { readonly lent: Species };

export function ownCandidate(pet: Pet): Candidate {
  return { species: pet.species, level: Math.min(pet.level, TOP_LEVEL), name: pet.name, pet };
}

function lentCandidate(species: Species, level: number): Candidate {
  return { species, level, name: species.name, pet: null };
}

/**
 * The level of the weakest among each member's three best pets. A lent pet is then never stronger
 * than a member's own, so nobody loses by adopting another.
 */
export function lentLevelFor(...owned: readonly (readonly Pet[])[]): number {
  const best = owned.flatMap((pets) =>
    pets
      .map(({ level }) => level)
      .sort((a, b) => b - a)
      .slice(0, LINEUP_SIZE),
  );
  return Math.min(TOP_LEVEL, ...best);
}

/** A member's pets, and for each empty place a lent one of an element that they lack. */
export function squadOf(
  pets: readonly Pet[],
  lendable: readonly Species[],
  lentLevel: number,
): Candidate[] {
  const isNew = ({ element }: Species): boolean =>
    !pets.some(({ species }) => species.element === element);
  const lent = [...lendable.filter(isNew), ...lendable.filter((each) => !isNew(each))]
    .slice(0, Math.max(0, LINEUP_SIZE - pets.length))
    .map((species) => lentCandidate(species, lentLevel));
  return [...pets.map(ownCandidate), ...lent];
}

/**
 * The indexes in a squad that a button names, one digit each. A last place that only one pet can
 * take is filled. Returns null if they are not different pets of this squad.
 */
export function readPicks(digits: string, squadSize: number): number[] | null {
  const picks = Array.from(digits, Number);
  const rest = range(squadSize).filter((index) => !picks.includes(index));
  if (picks.length > LINEUP_SIZE || picks.length + rest.length !== squadSize) return null;
  return rest.length === 1 && picks.length < LINEUP_SIZE ? [...picks, ...rest] : picks;
}

export function placeOf({ pet, species }: Candidate): Place {
  return pet ? { petId: pet.id } : { lent: species };
}

/** A stored line-up with its pets as they are now, or null if one has been released. */
export function lineupOf(
  order: readonly Place[],
  pets: readonly Pet[],
  lentLevel: number,
): Candidate[] | null {
  const lineup = order.flatMap((place) =>
    'lent' in place
      ? lentCandidate(place.lent, lentLevel)
      : pets.filter(({ id }) => id === place.petId).map(ownCandidate),
  );
  return lineup.length === order.length ? lineup : null;
}
