import type { Random } from '../src/exercises/random.js';
import { Battle } from '../src/features/pets/rules/battle.js';
import { raise, type Species } from '../src/features/pets/rules/species.js';
import { meetWild } from '../src/features/pets/rules/wild.js';

/** The XP that one played wild battle earns, to hold the forecast against. */
export function xpFromWildBattle(
  random: Random,
  species: Species,
  xp: number,
  wilds: readonly Species[],
): number {
  const pet = raise(species, xp);
  const wild = meetWild(random, pet.level, wilds);
  const battle = new Battle([pet, raise(wild.species, wild.xp)], random);
  while (!battle.isOver) battle.play();
  return pet.xp - xp;
}
