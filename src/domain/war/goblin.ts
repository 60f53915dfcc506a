import { Elf } from './elf.js';
import { MagicalCreature, type Gear, type HouseRules } from './magical-creature.js';
import type { Outcome } from './outcome.js';

/** Boasts that it kills elves, which is true only under the "goblins hunt" house rule. */
export class Goblin extends MagicalCreature {
  /** Inherits the refusal to kill, unless goblins hunt and `other` is an elf. */
  override kill(other: MagicalCreature, houseRules: HouseRules = {}): Outcome {
    if (!this.wouldStrike(other, {}, houseRules)) return super.kill(other, houseRules);
    return this.foulAgainst(other) ?? other.die();
  }

  override toString(): string {
    return `${super.toString()} I kill elves if they do not have shields`;
  }

  protected override ownType(): string {
    return 'Goblin';
  }

  protected override wouldStrike(other: MagicalCreature, _gear: Gear, rules: HouseRules): boolean {
    return rules.goblinsHunt === true && other instanceof Elf;
  }
}
