import type { GearItem, HouseRules } from './gear.js';
import { MagicalCreature } from './magical-creature.js';
import { decidedBy, type Outcome } from './outcome.js';

/** Kills while it has a wand, but never another genie. It starts without one. */
export class Genie extends MagicalCreature {
  #wand = false;

  /** Whether it has a wand. */
  getWand(): boolean {
    return this.#wand;
  }

  /** Gives it a wand, or takes the wand away. */
  setWand(wand: boolean): void {
    this.#wand = wand;
  }

  /** A genie needs its wand to kill, and even then it spares another genie. */
  override kill(other: MagicalCreature, _houseRules?: HouseRules): Outcome {
    const foul = this.foulAgainst(other);
    if (foul) return foul;
    if (!this.#wand) return decidedBy('no-wand');
    if (other instanceof Genie) return decidedBy('fellow-genie');
    return other.die();
  }

  /** Adds what it eats, and whether it has a wand. */
  override toString(): string {
    return `${super.toString()} I eat leaves, I have ${this.#wand ? 'a' : 'no'} wand`;
  }

  // The exercise ends here. The bot adds the rest.

  override copy(): this {
    const twin = super.copy();
    twin.setWand(this.#wand);
    return twin;
  }

  override gearToAttack(): GearItem {
    return 'wand';
  }

  override equip(given: boolean): void {
    this.setWand(given);
  }

  protected override ownType(): string {
    return 'Genie';
  }
}
