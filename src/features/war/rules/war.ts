import { randomInt, type Random } from '../../../exercises/random.js';
import {
  settleGear,
  unsettledGear,
  type Attack,
  type GearMode,
} from '../../../exercises/war/attack.js';
import type { HouseRules } from '../../../exercises/war/gear.js';
import type { MagicalCreature } from '../../../exercises/war/magical-creature.js';
import type { Rule } from '../../../exercises/war/outcome.js';
import { itemAt } from '../../../platform/lists.js';
import { fighterOf, JavaCreature } from '../types/java-creature.js';
import type { Fighter, JavaRule, Referee, Ruling, Scene } from '../types/ruling.js';
import { isNewType, kindOf, KINDS, waysAgainst, type Kind, type Place } from './match-ups.js';
import { couldChange, isTimeToTry, movesToTruce } from './stalemate.js';

/** The most moves that one run plays. */
export const MAX_MOVES = 1000;

export interface Move extends Attack {
  readonly rule: Rule | JavaRule;
  readonly scene?: Scene;
}

/** An exact probability: so many equally likely ways, out of so many in all. */
export interface Chance {
  readonly ways: number;
  readonly outOf: number;
}

/** What to play. */
export interface Plan {
  readonly gear: GearMode;
  readonly maxMoves: number;
  readonly untilOneFalls: boolean;
}

/** Why a run of moves stopped. */
export type Stop = 'all-played' | 'one-fell' | 'war-over' | 'gear-allows-no-kill' | 'question';

export interface Run {
  readonly moves: readonly Move[];
  readonly stop: Stop;
  /** The attack that waits for an answer, when `stop` is `question`. */
  readonly waiting?: Attack;
}

/** Why a war with new types ended: no attack could change anything, or none had killed for long. */
export type Standstill = 'stalemate' | 'truce';

export interface WarOptions extends HouseRules {
  /** Needed to play with new types. */
  readonly referee?: Referee | undefined;
  /** The moves that it has had since the last fall. */
  readonly quietMoves?: number;
}

const FOUR_TYPES = Object.values(KINDS).filter((kind) => !isNewType(kind));

/** Plays runs of moves, and knows their odds. It fetches only the creatures that fight. */
export class War {
  readonly #living: Place[];
  readonly #places = new Map<MagicalCreature, number>();
  readonly #fetched = new Map<number, MagicalCreature>();
  /** How many of the living are of each kind. */
  readonly #counts = Object.values(KINDS).map(() => 0);
  #quietMoves: number;
  #standstill: Standstill | null = null;

  /** @param living In the order of the roster. */
  constructor(
    living: readonly Place[],
    private readonly fetch: (id: number) => MagicalCreature,
    private readonly random: Random,
    private readonly options: WarOptions = {},
  ) {
    this.#living = [...living];
    this.#quietMoves = options.quietMoves ?? 0;
    for (const { kind } of living) this.#count(kind, 1);
  }

  /** Each creature's id is its index. */
  static among(creatures: readonly MagicalCreature[], random: Random, options?: WarOptions): War {
    const living = creatures.flatMap((each, id) =>
      each.getAlive() ? { id, kind: kindOf(each) } : [],
    );
    return new War(living, (id) => itemAt(creatures, id), random, options);
  }

  get survivors(): readonly Place[] {
    return this.#living;
  }

  get quietMoves(): number {
    return this.#quietMoves;
  }

  get standstill(): Standstill | null {
    return this.#standstill;
  }

  /** True when no living creature could kill another with any gear, or after a standstill. */
  get isOver(): boolean {
    return this.#standstill !== null || !this.allowsKill('fate');
  }

  /** False while a creature of a new type lives. */
  get hasExactOdds(): boolean {
    return this.#ofNewTypes === 0;
  }

  creature(id: number): MagicalCreature {
    const creature = this.#fetched.get(id) ?? this.fetch(id);
    this.#fetched.set(id, creature);
    this.#places.set(creature, id);
    return creature;
  }

  idOf(creature: MagicalCreature): number {
    const id = this.#places.get(creature);
    if (id === undefined) throw new Error('That creature is not in this war.');
    return id;
  }

  /** Whether anyone may still fall while gear is settled this way. */
  allowsKill(mode: GearMode): boolean {
    return this.hasExactOdds ? this.#waysInAll(mode) > 0 : this.#living.length > 1;
  }

  /**
   * A survivor's chance of being the next to fall under `fate`, while the odds are exact. Every attacker,
   * victim and pair of coin flips is equally likely, so it is that survivor's share of those that kill.
   */
  chanceToFall(kind: Kind): Chance {
    return { ways: this.#waysToFall(kind, 'fate'), outOf: this.#waysInAll('fate') };
  }

  /** Plays moves until the plan is done or something stops it. It begins with `waiting`, if given. */
  play(plan: Plan, waiting?: Attack): Run {
    const moves: Move[] = [];
    if (this.isOver) return { moves, stop: 'war-over' };
    if (plan.untilOneFalls && !this.allowsKill(plan.gear)) {
      return { moves, stop: 'gear-allows-no-kill' };
    }
    while (moves.length < plan.maxMoves) {
      let attack = moves.length === 0 && waiting ? waiting : this.#draw();
      while (unsettledGear(attack)) {
        if (plan.gear === 'ask') return { moves, stop: 'question', waiting: attack };
        attack = this.settle(attack, plan.gear);
      }
      const move = this.#strike(attack);
      moves.push(move);
      if (this.#follow(move)) return { moves, stop: 'war-over' };
      if (move.rule === 'fell' && plan.untilOneFalls) return { moves, stop: 'one-fell' };
    }
    return { moves, stop: 'all-played' };
  }

  /** Settles the next piece of gear in an attack. */
  settle(attack: Attack, mode: Exclude<GearMode, 'ask'>): Attack {
    return settleGear(attack, mode, this.random);
  }

  get #ofNewTypes(): number {
    return itemAt(this.#counts, KINDS.mortalNewType) + itemAt(this.#counts, KINDS.immortalNewType);
  }

  /** Draws as the exercise's `drawAttack` does. */
  #draw(): Attack {
    const first = randomInt(this.random, 0, this.#living.length - 1);
    const second = randomInt(this.random, 0, this.#living.length - 2);
    const at = (index: number): MagicalCreature => this.creature(itemAt(this.#living, index).id);
    return { attacker: at(first), victim: at(second < first ? second : second + 1), gear: {} };
  }

  #strike(attack: Attack): Move {
    const { attacker, victim } = attack;
    if (!(attacker instanceof JavaCreature || victim instanceof JavaCreature))
      return { ...attack, rule: attacker.kill(victim, this.options).rule };
    const { rule, scene, fields } = this.#rule(fighterOf(attacker), fighterOf(victim));
    if (attacker instanceof JavaCreature) attacker.fields = fields.attacker;
    if (victim instanceof JavaCreature) victim.fields = fields.victim;
    victim.setAlive(rule !== 'fell');
    return { ...attack, rule, scene };
  }

  #rule(attacker: Fighter, victim: Fighter): Ruling {
    const { referee, goblinsHunt = false } = this.options;
    if (!referee) throw new Error('A war with new types needs a referee.');
    return referee.rule(attacker, victim, goblinsHunt);
  }

  /** Returns whether the move has ended the war. */
  #follow({ rule, victim }: Move): boolean {
    this.#quietMoves = rule === 'fell' ? 0 : this.#quietMoves + 1;
    if (rule === 'fell') {
      const fallenId = this.idOf(victim);
      this.#living.splice(
        this.#living.findIndex(({ id }) => id === fallenId),
        1,
      );
      this.#count(kindOf(victim), -1);
    }
    if (this.hasExactOdds) return rule === 'fell' && this.isOver;
    // While the four types can still kill each other, somebody is sure to fall.
    if (this.#waysInAll('fate') === 0) this.#standstill = this.#findStandstill();
    return this.isOver;
  }

  #findStandstill(): Standstill | null {
    const { length } = this.#living;
    if (this.#quietMoves >= movesToTruce(length)) return 'truce';
    if (!isTimeToTry(this.#quietMoves, length, this.#ofNewTypes)) return null;
    const survivors = this.#living.map(({ id }) => this.creature(id));
    return couldChange(survivors, (a, b) => this.#rule(a, b)) ? null : 'stalemate';
  }

  #count(kind: Kind, change: number): void {
    this.#counts[kind] = itemAt(this.#counts, kind) + change;
  }

  /** No type kills its own kind, so no victim needs to be left out of its own attackers. */
  #waysToFall(victim: Kind, mode: GearMode): number {
    return waysAgainst(victim, this.options.goblinsHunt ?? false).reduce(
      (sum, ways, attacker) => sum + itemAt(this.#counts, attacker) * ways[mode],
      0,
    );
  }

  /** Among the four types. */
  #waysInAll(mode: GearMode): number {
    return FOUR_TYPES.reduce<number>(
      (sum, kind) => sum + itemAt(this.#counts, kind) * this.#waysToFall(kind, mode),
      0,
    );
  }
}
