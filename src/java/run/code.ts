import type { Expr, Switch, Target } from '../check/tree.js';
import type { Place } from '../problems.js';
import type { Instruction, Label } from './frame.js';
import type { Machine } from './machine.js';

/** Where the jumps to a statement go, and how many guards are in force there. */
export interface Landing {
  readonly end: Label;
  readonly again: Label;
  readonly guards: number;
}

export const newLabel = (): Label => ({ index: -1 });

/** The instructions of one method, while they are being written. */
export class Code {
  readonly instructions: Instruction[] = [];
  readonly landings = new Map<Target, Landing>();
  /** How many guards are in force at this point. */
  guards = 0;

  constructor(
    readonly machine: Machine,
    /**
     * The line that the next instructions count as. It moves only where `javac` moves it, so that
     * an exception in a statement of several lines names the line that Java names.
     */
    public line: Place,
    /** Writes instructions that push the value of an expression. A `void` one pushes null. */
    private readonly writeValue: (code: Code, node: Expr) => void,
    readonly writeSwitch: (code: Code, node: Switch) => void,
  ) {}

  add(run: Instruction['run']): void {
    this.instructions.push({ at: this.line, run });
  }

  push(...nodes: readonly Expr[]): void {
    for (const node of nodes) this.writeValue(this, node);
  }

  /** Points a label at the next instruction. */
  mark(label: Label): void {
    label.index = this.instructions.length;
  }

  jump(label: Label): void {
    this.add((frame) => void (frame.next = label.index));
  }

  jumpUnless(test: Expr, label: Label): void {
    this.push(test);
    this.add((frame) => {
      if (!frame.pop()) frame.next = label.index;
    });
  }

  /** Writes one of two things, by a test. */
  either(test: Expr, then: () => void, otherwise: () => void): void {
    const [other, end] = [newLabel(), newLabel()];
    this.jumpUnless(test, other);
    then();
    this.jump(end);
    this.mark(other);
    otherwise();
    this.mark(end);
  }

  /** Writes a statement that jumps can name. */
  target(id: Target, write: (landing: Landing) => void): void {
    const landing = { end: newLabel(), again: newLabel(), guards: this.guards };
    this.landings.set(id, landing);
    write(landing);
    this.mark(landing.end);
  }
}
