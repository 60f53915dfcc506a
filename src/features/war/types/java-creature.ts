import { createCreature } from '../../../exercises/war/create-creature.js';
import { Elf } from '../../../exercises/war/elf.js';
import type { GearItem } from '../../../exercises/war/gear.js';
import { Genie } from '../../../exercises/war/genie.js';
import { MagicalCreature } from '../../../exercises/war/magical-creature.js';
import type { RosterEntry } from '../rules/roster-entry.js';
import { isOneOfFour, isShipped, shippedClass, type CreatureClass } from './creature-class.js';
import type { Fields, Fighter } from './ruling.js';

/** Stands in a war for a creature whose class is Java. Only a `Referee` runs its `kill` and `die`. */
export class JavaCreature extends MagicalCreature {
  hasGear = false;

  constructor(
    { name, type, color, age }: RosterEntry,
    readonly javaClass: CreatureClass,
    public fields: Fields = null,
  ) {
    super(name, type, color, age);
  }

  override gearToAttack(): GearItem | null {
    return this.javaClass.parent === 'Genie' ? 'wand' : null;
  }

  override gearToDefend(): GearItem | null {
    return this.javaClass.parent === 'Elf' ? 'shield' : null;
  }

  override equip(given: boolean): void {
    this.hasGear = given;
  }
}

/** A creature of any type. @param javaClass Needed for a server's own type. */
export function makeCreature(
  entry: RosterEntry & { readonly fields?: Fields },
  javaClass?: CreatureClass,
): MagicalCreature {
  const { type, fields } = entry;
  if (isOneOfFour(type)) return createCreature({ ...entry, type });
  const found = javaClass ?? (isShipped(type) && shippedClass(type));
  if (!found) throw new Error(`The type ${type} has no class.`);
  return new JavaCreature(entry, found, fields);
}

function hasGear(creature: MagicalCreature): boolean {
  if (creature instanceof JavaCreature) return creature.hasGear;
  if (creature instanceof Elf) return creature.getShield();
  return creature instanceof Genie && creature.getWand();
}

export function fighterOf(creature: MagicalCreature): Fighter {
  const isJava = creature instanceof JavaCreature;
  return {
    name: creature.getName(),
    type: creature.getType(),
    color: creature.getColor(),
    age: creature.getAge(),
    hasGear: hasGear(creature),
    javaClass: isJava ? creature.javaClass : null,
    fields: isJava ? creature.fields : null,
  };
}
