import type { GearItem } from './gear.js';
import { MagicalCreature } from './magical-creature.js';
import { decidedBy, type Outcome } from './outcome.js';

/** Cannot kill, and is safe while it has a shield. It starts without one. */
export class Elf extends MagicalCreature {
  #shield = false;

  /** Whether it has a shield. */
  getShield(): boolean {
    return this.#shield;
  }

  /** Gives it a shield, or takes the shield away. */
  setShield(shield: boolean): void {
    this.#shield = shield;
  }

  /** A shield stops every attacker, dragons included. Without one it dies like any creature. */
  override die(): Outcome {
    if (this.#shield) return decidedBy('shield');
    return super.die();
  }

  /** Adds what it eats, and whether it has a shield. */
  override toString(): string {
    return `${super.toString()} I eat leaves, I have ${this.#shield ? 'a' : 'no'} shield`;
  }

  // The exercise ends here. The bot adds the rest.

  override copy(): this {
    const twin = super.copy();
    twin.setShield(this.#shield);
    return twin;
  }

  override gearToDefend(): GearItem {
    return 'shield';
  }

  override equip(given: boolean): void {
    this.setShield(given);
  }

  protected override ownType(): string {
    return 'Elf';
  }
}
