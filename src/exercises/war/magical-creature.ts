import { requireText, requireWhole } from '../checks.js';
import { checkedCopy } from './checked-copy.js';
import type { Gear, GearItem, HouseRules } from './gear.js';
import { decidedBy, type Outcome } from './outcome.js';

/** A creature that cannot kill and can be killed. Each subclass overrides what makes it differ. */
export class MagicalCreature {
  #name = '';
  #type = '';
  #color = '';
  #age = 0;
  #alive = true;

  /**
   * Makes a creature that is alive.
   * @throws RangeError for any value that its setter would refuse.
   */
  constructor(name: string, type: string, color: string, age: number) {
    this.setName(name);
    this.setType(type);
    this.setColor(color);
    this.setAge(age);
  }

  /** Its name, such as `Ember`. */
  getName(): string {
    return this.#name;
  }

  /**
   * Gives it a new name.
   * @throws RangeError if `name` is blank.
   */
  setName(name: string): void {
    this.#name = requireText('A name', name);
  }

  /** Its type, such as `Dragon`. */
  getType(): string {
    return this.#type;
  }

  /**
   * Sets its type. A subclass accepts only its own, in any letter case.
   * @throws RangeError if `type` is blank, or contradicts the subclass.
   */
  setType(type: string): void {
    requireText('A type', type);
    const own = this.ownType() ?? type;
    if (own.toLowerCase() !== type.toLowerCase()) {
      throw new RangeError(`The type must be "${own}", not "${type}".`);
    }
    this.#type = own;
  }

  /** Its color, such as `red`. */
  getColor(): string {
    return this.#color;
  }

  /**
   * Gives it a new color.
   * @throws RangeError if `color` is blank.
   */
  setColor(color: string): void {
    this.#color = requireText('A color', color);
  }

  /** Its age in years. */
  getAge(): number {
    return this.#age;
  }

  /**
   * Sets its age in years.
   * @throws RangeError unless `age` is a whole number of 0 or more.
   */
  setAge(age: number): void {
    this.#age = requireWhole('An age', age, 0);
  }

  /** Whether it is alive. */
  getAlive(): boolean {
    return this.#alive;
  }

  /** Makes it alive or dead, whatever `die` would say. */
  setAlive(alive: boolean): void {
    this.#alive = alive;
  }

  /** An ordinary creature has no license to kill, so it does not even need a victim. */
  kill(other?: MagicalCreature, _houseRules?: HouseRules): Outcome {
    const foul = other && this.foulAgainst(other);
    if (foul) return foul;
    return decidedBy('no-license');
  }

  /** An attacker calls this on its victim. An ordinary creature has no defence, so it dies. */
  die(): Outcome {
    if (!this.#alive) return decidedBy('already-dead');
    this.#alive = false;
    return decidedBy('fell');
  }

  /** Introduces it. Each subclass adds its own words to the end. */
  toString(): string {
    return `My name is ${this.#name} I am a ${this.#color} ${this.#type} I am ${this.#age} years old`;
  }

  /** The rules for every attacker: never itself, and the dead take no part. `null` if none is broken. */
  protected foulAgainst(other: MagicalCreature | undefined): Outcome | null {
    if (!other) return decidedBy('no-victim');
    if (other === this) return decidedBy('self');
    if (!this.#alive) return decidedBy('attacker-dead');
    if (!other.#alive) return decidedBy('victim-dead');
    return null;
  }

  // The exercise ends here. The bot adds the rest.

  /**
   * Whether `kill(other)` would succeed with this gear. It is tried on copies, so nothing changes.
   * @throws TypeError if either one's class needs its own `copy`, and has none.
   */
  couldKill(other: MagicalCreature, gear: Gear, houseRules: HouseRules = {}): boolean {
    if (this.foulAgainst(other)) return false;
    const attacker = this.#copyWith(this.gearToAttack(), gear);
    const victim = other.#copyWith(other.gearToDefend(), gear);
    attacker.kill(victim, houseRules);
    return !victim.getAlive();
  }

  /**
   * Whether `die()` would succeed if it were alive and had no gear.
   * @throws TypeError if its class needs its own `copy`, and has none.
   */
  isMortal(): boolean {
    const twin = this.#copyWith(this.gearToDefend(), {});
    twin.die();
    return !twin.getAlive();
  }

  /** A twin of the same class. A subclass with more fields, or another constructor, overrides it. */
  copy(): this {
    const OwnClass = this.constructor as typeof MagicalCreature;
    const twin = new OwnClass(this.#name, this.#type, this.#color, this.#age);
    twin.setAlive(this.#alive);
    return twin as this;
  }

  /** The gear that must be settled before this creature attacks, if any. */
  gearToAttack(): GearItem | null {
    return null;
  }

  /** The gear that must be settled before this creature is attacked, if any. */
  gearToDefend(): GearItem | null {
    return null;
  }

  /** Takes or gives up its gear. An ordinary creature has none. */
  equip(_given: boolean): void {}

  /** The one type that a subclass accepts, or `null` for any. */
  protected ownType(): string | null {
    return null;
  }

  /** A living twin that has `item` only if `gear` gives it. */
  #copyWith(item: GearItem | null, gear: Gear): MagicalCreature {
    const twin = checkedCopy<MagicalCreature>(this);
    twin.setAlive(true);
    if (item) twin.equip(gear[item] === true);
    return twin;
  }
}
