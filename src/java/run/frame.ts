// A call in progress. Frames are kept in a list and not on the host's stack, which could overflow.
import type { Method, Type } from '../check/model.js';
import type { CallSite } from '../check/tree.js';
import type { Place } from '../problems.js';
import type { OpenCall } from './trace.js';
import type { JavaObject, Value } from './values.js';

/** One small action of a method, such as "push this variable" or "add the top two values". */
export interface Instruction {
  readonly at: Place;
  readonly run: (frame: Frame) => void;
}

/** The index of an instruction, which may be set after the jumps to it are made. */
export interface Label {
  index: number;
}

/** The `catch` clauses of a `try`, or its `finally`. */
export type Guard =
  | { readonly catches: readonly { readonly types: readonly Type[]; readonly label: Label }[] }
  | { readonly last: Label };

export class Frame {
  /** The index of the next instruction. */
  next = 0;
  /** The operands that are waiting for their operator. */
  readonly stack: Value[] = [];
  /** The guards that are in force, innermost last, with the stack's height when each began. */
  readonly guards: { readonly guard: Guard; readonly height: number }[] = [];
  /** How to go on after each `finally` that is running. */
  private resumptions: Map<Guard, () => void> | undefined;

  constructor(
    readonly method: Method,
    readonly code: readonly Instruction[],
    readonly self: JavaObject | null,
    readonly locals: Value[],
    readonly site: CallSite | null,
    /** Its entry in the trace, and the depth there of the calls that it makes. */
    readonly call: OpenCall | null,
    readonly innerDepth: number,
  ) {}

  /** The line that is running. */
  get at(): Place | null {
    return this.code[Math.max(this.next - 1, 0)]?.at ?? null;
  }

  push(value: Value): void {
    this.stack.push(value);
  }

  pop(): Value {
    return this.stack.pop() ?? null;
  }

  popMany(count: number): Value[] {
    return this.stack.splice(this.stack.length - count);
  }

  peek(depth = 0): Value {
    return this.stack[this.stack.length - 1 - depth] ?? null;
  }

  /** Leaves guards until `depth` remain, running each `finally` on the way, and then goes on. */
  leave(depth: number, then: () => void): void {
    while (this.guards.length > depth) {
      const guard = this.guards.pop()?.guard;
      if (guard && 'last' in guard) return this.runFinally(guard, () => this.leave(depth, then));
    }
    then();
  }

  runFinally(guard: Extract<Guard, { last: Label }>, then: () => void): void {
    (this.resumptions ??= new Map()).set(guard, then);
    this.next = guard.last.index;
  }

  endFinally(guard: Guard): void {
    this.resumptions?.get(guard)?.();
  }
}
