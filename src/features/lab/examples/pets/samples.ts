import type { Element } from '../../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../../exercises/pets/evolvable-cute-creature.js';
import type { AttackCase, LabPet } from '../case.js';

/** Each name's first letter gives its element. */
const NAMES = { fire: 'Firepup', water: 'Lakepup', air: 'Skypup', earth: 'Terrapup' } as const;

/** A made-up pet that evolves into this element. */
export function sampleOf(element: Element, level: number): LabPet {
  return { name: NAMES[element], level, element, stats: null };
}

export function isEvolved({ element, level }: LabPet): boolean {
  return element !== null && level >= EVOLUTION_LEVEL;
}

/** The elemental attack if the attacker has one, and a regular one if not. */
export function attackOf(attacker: LabPet, target: LabPet): AttackCase {
  return { exercise: 'attack', attacker, target, isElemental: isEvolved(attacker), roll: 0 };
}
