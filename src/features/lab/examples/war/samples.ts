import type { CreatureType } from '../../../../exercises/war/create-creature.js';
import type { GearItem } from '../../../../exercises/war/gear.js';
import type { LabCreature } from '../case.js';

export type Role = 'attacker' | 'victim';

const SAMPLES = {
  Dragon: { attacker: 'Blaze', victim: 'Smoke', color: 'red', age: 120 },
  Elf: { attacker: 'Willow', victim: 'Ivy', color: 'green', age: 200 },
  Genie: { attacker: 'Azra', victim: 'Zahir', color: 'blue', age: 300 },
  Goblin: { attacker: 'Grik', victim: 'Nub', color: 'grey', age: 50 },
} as const;

/** A creature for somebody who gave only its type. It has no gear, as a new one has none. */
export function sampleOf(type: CreatureType, role: Role): LabCreature {
  const { [role]: name, color, age } = SAMPLES[type];
  return { name, type, color, age, hasGear: false };
}

/** The gear that a type can have. */
export const GEAR_OF: Readonly<Partial<Record<CreatureType, GearItem>>> = {
  Elf: 'shield',
  Genie: 'wand',
};
