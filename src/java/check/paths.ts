// What is known at a point of a body, on every path that leads there (JLS 14.22 and 16).
import { stopOf, type Place, type Stop } from '../problems.js';
import type { Field, Type } from './model.js';
import type { Checker } from './scope.js';
import type { Expr, Local, Target } from './tree.js';
import { isChecked } from './types.js';

/** Each set has a bit for each variable. Where no path leads, everything is true. */
export interface State {
  readonly isAlive: boolean;
  readonly assigned: bigint;
  readonly unassigned: bigint;
}

export const START: State = { isAlive: true, assigned: 0n, unassigned: -1n };
export const DEAD: State = { isAlive: false, assigned: -1n, unassigned: -1n };

export function join(a: State, b: State): State {
  return {
    isAlive: a.isAlive || b.isAlive,
    assigned: a.assigned & b.assigned,
    unassigned: a.unassigned & b.unassigned,
  };
}

/** A jump that has not reached its target yet. A `return` has no target. */
export interface Exit {
  readonly kind: 'break' | 'continue' | 'yield-true' | 'yield-false' | 'return';
  readonly at: Place;
  readonly target: Target | null;
  readonly state: State;
}

/** `javac` goes through a class three times, and each pass reports before the next. */
const PASSES = ['reach', 'assignment', 'exceptions'] as const;

/** Follows the paths through the bodies of one class. */
export class Paths {
  state = START;
  exits: Exit[] = [];
  /** The checked exceptions that nothing has caught yet. */
  thrown: { readonly at: Place; readonly type: Type }[] = [];
  /** The variables that have been assigned since the innermost `try` began. */
  touched = 0n;
  /** What each `catch` variable can hold, which is what throwing it again can throw. */
  readonly caught = new Map<Local, readonly Type[]>();
  /** The final fields that the body at hand may have to assign. */
  finals = new Map<Field, bigint>();
  private readonly faults = new Map<string, Stop | null>();

  /** @param fieldCount How many of the bits are kept for fields. */
  constructor(
    readonly checker: Checker,
    private readonly fieldCount: number,
    readonly switchValue: (paths: Paths, node: Extract<Expr, { kind: 'switch' }>) => [State, State],
  ) {}

  bitOf({ slot }: Local): bigint {
    return 1n << BigInt(this.fieldCount + slot);
  }

  declare(local: Local, hasValue: boolean): void {
    const bit = this.bitOf(local);
    const { isAlive, assigned, unassigned } = this.state;
    this.state = hasValue
      ? { isAlive, assigned: assigned | bit, unassigned: unassigned & ~bit }
      : { isAlive, assigned: assigned & ~bit, unassigned: unassigned | bit };
  }

  raise(at: Place, types: readonly Type[]): void {
    this.checker.spend(types.length, at);
    for (const type of types.filter(isChecked)) this.thrown.push({ at, type });
  }

  jump(kind: Exit['kind'], at: Place, target: Target | null): void {
    this.exits.push({ kind, at, target, state: this.state });
    this.state = DEAD;
  }

  /** Joins the jumps to a target, of those made since there were `count`, with the present path. */
  land(kind: Exit['kind'], target: Target, count: number): void {
    for (const exit of this.exits.splice(count)) {
      if (exit.kind === kind && exit.target === target) this.state = join(this.state, exit.state);
      else this.exits.push(exit);
    }
  }

  /** Keeps the first refusal of each pass. */
  note(pass: (typeof PASSES)[number], refusal: () => never): void {
    if (!this.faults.has(pass)) this.faults.set(pass, stopOf(refusal));
  }

  get firstFault(): Stop | undefined {
    return PASSES.flatMap((pass) => this.faults.get(pass) ?? [])[0];
  }
}
