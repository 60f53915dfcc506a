import { groupBy, itemAt } from '../lists.js';
import { coinFlip, randomInt, type Random } from '../random.js';
import type { Gear, GearItem, HouseRules, MagicalCreature } from './magical-creature.js';
import type { Outcome } from './outcome.js';

export const GEAR_MODES = ['fate', 'ask', 'always', 'never'] as const;

/** How a wand or a shield is settled: by a coin, by the player, given, or refused. */
export type GearMode = (typeof GEAR_MODES)[number];

/** The most moves that one run plays. */
export const MAX_MOVES = 1000;

const EITHER_WAY: readonly Gear[] = [true, false].flatMap((wand) =>
  [true, false].map((shield) => ({ wand, shield })),
);

const POSSIBLE_GEAR: Record<GearMode, readonly Gear[]> = {
  fate: EITHER_WAY,
  ask: EITHER_WAY,
  always: [{ wand: true, shield: true }],
  never: [{ wand: false, shield: false }],
};

/** An attack that has been drawn, with as much of its gear as is settled. */
export interface Clash {
  readonly attacker: MagicalCreature;
  readonly victim: MagicalCreature;
  readonly gear: Gear;
}

export interface Move extends Clash {
  readonly outcome: Outcome;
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
  readonly waiting?: Clash;
}

/** The next piece of gear to settle in a clash, and whose it is: the wand comes first. */
export function unsettledGear({
  attacker,
  victim,
  gear,
}: Clash): { item: GearItem; holder: MagicalCreature } | null {
  const weapon = attacker.gearToAttack();
  if (weapon && gear[weapon] === undefined) return { item: weapon, holder: attacker };
  const defence = victim.gearToDefend();
  if (defence && gear[defence] === undefined) return { item: defence, holder: victim };
  return null;
}

/** Draws attacks among the living until none of them could kill another. */
export class War {
  readonly #living: MagicalCreature[];
  readonly #random: Random;
  readonly #houseRules: HouseRules;
  /** Creatures of one type are alike as victims, so one of each stands for them all. */
  readonly #byType: Map<string, MagicalCreature[]>;

  constructor(
    creatures: readonly MagicalCreature[],
    random: Random = Math.random,
    houseRules: HouseRules = {},
  ) {
    this.#living = creatures.filter((creature) => creature.getAlive());
    this.#random = random;
    this.#houseRules = houseRules;
    this.#byType = groupBy(this.#living, (creature) => creature.getType());
  }

  get survivors(): readonly MagicalCreature[] {
    return this.#living;
  }

  /** True when no living creature could kill another with any gear. */
  get isOver(): boolean {
    return !this.allowsKill('fate');
  }

  /** Whether anyone can still fall while gear is settled this way. */
  allowsKill(mode: GearMode): boolean {
    const victims = [...this.#byType.values()].flatMap((alike) => alike.slice(0, 1));
    return this.#living.some((attacker) =>
      victims.some((victim) => this.#waysToKill(attacker, victim, mode) > 0),
    );
  }

  /**
   * Each survivor's exact chance of being the next to fall under `fate`. Every attacker, victim
   * and pair of coin flips is equally likely, so it is that survivor's share of those that kill.
   */
  chancesToFall(): Map<MagicalCreature, Chance> {
    const ways = new Map<MagicalCreature, number>();
    let total = 0;
    for (const alike of this.#byType.values()) {
      let each = 0;
      for (const attacker of this.#living) {
        each += alike[0] ? this.#waysToKill(attacker, alike[0], 'fate') : 0;
      }
      for (const victim of alike) ways.set(victim, each);
      total += each * alike.length;
    }
    return new Map(this.#living.map((each) => [each, { ways: ways.get(each) ?? 0, outOf: total }]));
  }

  /** Plays moves until the plan is done or something stops it. It begins with `waiting`, if given. */
  play(plan: Plan, waiting?: Clash): Run {
    const moves: Move[] = [];
    if (this.isOver) return { moves, stop: 'war-over' };
    if (plan.untilOneFalls && !this.allowsKill(plan.gear)) {
      return { moves, stop: 'gear-allows-no-kill' };
    }
    while (moves.length < plan.maxMoves) {
      let clash = (moves.length === 0 ? waiting : undefined) ?? this.#draw();
      while (unsettledGear(clash)) {
        if (plan.gear === 'ask') return { moves, stop: 'question', waiting: clash };
        clash = this.settle(clash, plan.gear);
      }
      const move = this.#strike(clash);
      moves.push(move);
      if (move.outcome.fell && this.isOver) return { moves, stop: 'war-over' };
      if (move.outcome.fell && plan.untilOneFalls) return { moves, stop: 'one-fell' };
    }
    return { moves, stop: 'all-played' };
  }

  /** Settles the next piece of gear in a clash. */
  settle(clash: Clash, mode: Exclude<GearMode, 'ask'>): Clash {
    const unsettled = unsettledGear(clash);
    if (!unsettled) return clash;
    const given = mode === 'fate' ? coinFlip(this.#random) : mode === 'always';
    unsettled.holder.equip(given);
    return { ...clash, gear: { ...clash.gear, [unsettled.item]: given } };
  }

  #draw(): Clash {
    const last = this.#living.length - 1;
    const attacker = randomInt(this.#random, 0, last);
    const other = randomInt(this.#random, 0, last - 1);
    const victim = other < attacker ? other : other + 1;
    return {
      attacker: itemAt(this.#living, attacker),
      victim: itemAt(this.#living, victim),
      gear: {},
    };
  }

  #strike(clash: Clash): Move {
    const { attacker, victim } = clash;
    const outcome = attacker.kill(victim, this.#houseRules);
    if (outcome.fell) {
      for (const list of [this.#living, this.#byType.get(victim.getType()) ?? []]) {
        list.splice(list.indexOf(victim), 1);
      }
    }
    return { ...clash, outcome };
  }

  #waysToKill(attacker: MagicalCreature, victim: MagicalCreature, mode: GearMode): number {
    return POSSIBLE_GEAR[mode].filter((gear) => attacker.couldKill(victim, gear, this.#houseRules))
      .length;
  }
}
