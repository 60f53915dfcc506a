import { MagicalCreature, type Gear, type GearItem, type HouseRules } from './magical-creature.js';
import { decidedBy, type Outcome } from './outcome.js';

/** Kills while it has a wand, but never another genie. It starts without one. */
export class Genie extends MagicalCreature {
  #wand = false;

  getWand(): boolean {
    return this.#wand;
  }

  setWand(wand: boolean): void {
    this.#wand = wand;
  }

  /** Refuses without a wand, and spares another genie. */
  override kill(other: MagicalCreature, _houseRules?: HouseRules): Outcome {
    const foul = this.foulAgainst(other);
    if (foul) return foul;
    if (!this.#wand) return decidedBy('no-wand');
    return other instanceof Genie ? decidedBy('fellow-genie') : other.die();
  }

  override gearToAttack(): GearItem {
    return 'wand';
  }

  override equip(given: boolean): void {
    this.setWand(given);
  }

  override toString(): string {
    return `${super.toString()} I eat leaves, I have ${this.#wand ? 'a' : 'no'} wand`;
  }

  protected override ownType(): string {
    return 'Genie';
  }

  protected override wouldStrike(other: MagicalCreature, gear: Gear): boolean {
    return gear.wand === true && !(other instanceof Genie);
  }
}
