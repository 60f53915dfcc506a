import { requireText, requireWhole } from '../checks.js';
import { decidedBy, type Outcome } from './outcome.js';

/** Changes to the exercise's rules that a class may choose. All are off by default. */
export interface HouseRules {
  /** A goblin can kill an elf that has no shield. */
  readonly goblinsHunt?: boolean;
}

export type GearItem = 'wand' | 'shield';

/** The gear in one attack: the attacker's wand and the victim's shield, where they use them. */
export type Gear = Readonly<Partial<Record<GearItem, boolean>>>;

/** A creature that cannot kill and can be killed. Each subclass overrides what makes it differ. */
export class MagicalCreature {
  #name = '';
  #type = '';
  #color = '';
  #age = 0;
  #alive = true;

  /** @throws RangeError for any value that its setter would refuse. */
  constructor(name: string, type: string, color: string, age: number) {
    this.setName(name);
    this.setType(type);
    this.setColor(color);
    this.setAge(age);
  }

  getName(): string {
    return this.#name;
  }

  /** @throws RangeError if `name` is blank. */
  setName(name: string): void {
    this.#name = requireText('A name', name);
  }

  getType(): string {
    return this.#type;
  }

  /** @throws RangeError if `type` is blank, or contradicts the subclass. Letter case is ignored. */
  setType(type: string): void {
    requireText('A type', type);
    const own = this.ownType() ?? type;
    if (own.toLowerCase() !== type.toLowerCase()) {
      throw new RangeError(`The type must be "${own}", not "${type}".`);
    }
    this.#type = own;
  }

  getColor(): string {
    return this.#color;
  }

  /** @throws RangeError if `color` is blank. */
  setColor(color: string): void {
    this.#color = requireText('A color', color);
  }

  getAge(): number {
    return this.#age;
  }

  /** @throws RangeError unless `age` is a whole number of 0 or more. */
  setAge(age: number): void {
    this.#age = requireWhole('An age', age, 0);
  }

  getAlive(): boolean {
    return this.#alive;
  }

  setAlive(alive: boolean): void {
    this.#alive = alive;
  }

  /** Tries to kill `other`. An ordinary creature has no license to. */
  kill(other: MagicalCreature, _houseRules: HouseRules = {}): Outcome {
    return this.foulAgainst(other) ?? decidedBy('no-license');
  }

  /** Called by an attacker. An ordinary creature has no defence. */
  die(): Outcome {
    if (!this.#alive) return decidedBy('already-dead');
    this.#alive = false;
    return decidedBy('fell');
  }

  /** Whether `kill(other)` would succeed with this gear. Changes nothing. */
  couldKill(other: MagicalCreature, gear: Gear, houseRules: HouseRules = {}): boolean {
    return (
      this.wouldStrike(other, gear, houseRules) && other.wouldDie(gear) && !this.foulAgainst(other)
    );
  }

  /** Whether anything at all could kill this creature. */
  isMortal(): boolean {
    return this.wouldDie({});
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

  toString(): string {
    return `My name is ${this.#name} I am a ${this.#color} ${this.#type} I am ${this.#age} years old`;
  }

  /** The one type that a subclass accepts, or `null` for any. */
  protected ownType(): string | null {
    return null;
  }

  /** Whether `kill` would get as far as `other.die()`. */
  protected wouldStrike(_other: MagicalCreature, _gear: Gear, _houseRules: HouseRules): boolean {
    return false;
  }

  /** Whether `die` would succeed. */
  protected wouldDie(_gear: Gear): boolean {
    return true;
  }

  /** The rules that bind every attacker: never itself, and the dead take no part. */
  protected foulAgainst(other: MagicalCreature): Outcome | null {
    if (other === this) return decidedBy('self');
    if (!this.#alive) return decidedBy('attacker-dead');
    if (!other.#alive) return decidedBy('victim-dead');
    return null;
  }
}
