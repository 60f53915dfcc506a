import { MagicalCreature, type HouseRules } from './magical-creature.js';
import { decidedBy, type Outcome } from './outcome.js';

/** Kills once it is grown, and never dies. */
export class Dragon extends MagicalCreature {
  /** The age from which a dragon can kill. */
  static readonly ADULT_AGE = 40;

  /** An adult attacks any type. A younger dragon refuses. */
  override kill(other: MagicalCreature, _houseRules?: HouseRules): Outcome {
    return this.foulAgainst(other) ?? (this.wouldStrike() ? other.die() : decidedBy('too-young'));
  }

  /** Nobody kills a dragon. */
  override die(): Outcome {
    return decidedBy('immortal');
  }

  override toString(): string {
    return `${super.toString()} I breathe fire`;
  }

  protected override ownType(): string {
    return 'Dragon';
  }

  protected override wouldStrike(): boolean {
    return this.getAge() >= Dragon.ADULT_AGE;
  }

  protected override wouldDie(): boolean {
    return false;
  }
}
