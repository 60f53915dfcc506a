import { MagicalCreature, type Gear, type GearItem } from './magical-creature.js';
import { decidedBy, type Outcome } from './outcome.js';

/** Cannot kill, and is safe while it has a shield. It starts without one. */
export class Elf extends MagicalCreature {
  #shield = false;

  getShield(): boolean {
    return this.#shield;
  }

  setShield(shield: boolean): void {
    this.#shield = shield;
  }

  /** A shield stops every attacker, dragons included. */
  override die(): Outcome {
    return this.#shield ? decidedBy('shield') : super.die();
  }

  override gearToDefend(): GearItem {
    return 'shield';
  }

  override equip(given: boolean): void {
    this.setShield(given);
  }

  override toString(): string {
    return `${super.toString()} I eat leaves, I have ${this.#shield ? 'a' : 'no'} shield`;
  }

  protected override ownType(): string {
    return 'Elf';
  }

  protected override wouldDie(gear: Gear): boolean {
    return !gear.shield;
  }
}
