// Who could kill whom among the four types. Each answer comes from running the real methods.
import { memoize } from 'es-toolkit/function';
import { ALL_GEAR, type GearMode } from '../../../exercises/war/attack.js';
import { createCreature, type CreatureType } from '../../../exercises/war/create-creature.js';
import { Dragon } from '../../../exercises/war/dragon.js';
import type { MagicalCreature } from '../../../exercises/war/magical-creature.js';
import { itemAt } from '../../../platform/lists.js';
import { JavaCreature } from '../types/java-creature.js';

/** Creatures of one kind fare alike, apart from those of new types, which nothing can foretell. */
export const KINDS = {
  Dragon: 0,
  youngDragon: 1,
  Elf: 2,
  Genie: 3,
  Goblin: 4,
  mortalNewType: 5,
  immortalNewType: 6,
} as const;

export type Kind = (typeof KINDS)[keyof typeof KINDS];

/** A living creature, with no more than a war must know of every one. */
export interface Place {
  readonly id: number;
  readonly kind: Kind;
}

export function kindOf(creature: MagicalCreature): Kind {
  if (creature instanceof JavaCreature)
    return creature.javaClass.isMortal ? KINDS.mortalNewType : KINDS.immortalNewType;
  if (creature instanceof Dragon && creature.getAge() < Dragon.ADULT_AGE) return KINDS.youngDragon;
  return KINDS[creature.getType() as CreatureType];
}

export function isNewType(kind: Kind): boolean {
  return kind >= KINDS.mortalNewType;
}

export function isMortal(kind: Kind): boolean {
  return kind > KINDS.youngDragon && kind !== KINDS.immortalNewType;
}

/** For each way of settling gear, how many of its equally likely results let the attack kill. */
type Ways = Readonly<Record<GearMode, number>>;

/** One creature of each kind of the four types, in the order of the kinds. */
function examples(): MagicalCreature[] {
  const types = ['Dragon', 'Dragon', 'Elf', 'Genie', 'Goblin'] as const;
  return types.map((type, kind) => {
    const age = kind === KINDS.youngDragon ? 0 : Dragon.ADULT_AGE;
    return createCreature({ name: type, type, color: 'grey', age });
  });
}

/** By the victim's kind, and then by the attacker's. */
const matchUps = memoize((goblinsHunt: boolean): Ways[][] =>
  examples().map((victim) =>
    examples().map((attacker) => {
      const deadly = ALL_GEAR.filter((gear) => attacker.couldKill(victim, gear, { goblinsHunt }));
      return {
        fate: deadly.length,
        ask: deadly.length,
        always: deadly.filter(({ wand, shield }) => wand && shield).length,
        never: deadly.filter(({ wand, shield }) => !wand && !shield).length,
      };
    }),
  ),
);

/** How each kind of attacker fares against a victim of the four types. */
export function waysAgainst(victim: Kind, goblinsHunt: boolean): readonly Ways[] {
  return itemAt(matchUps(goblinsHunt), victim);
}
