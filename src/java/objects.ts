// Runs single calls on objects whose fields the caller gives and reads back. It needs no parser.
import { check } from './check/check.js';
import { LONG, DOUBLE, type ClassInfo, type Field, type Method } from './check/model.js';
import { JAVA_CHECKS } from './check/rules.js';
import type { Program } from './check/tree.js';
import { callLibrary } from './library/natives.js';
import type { Budget } from './limits.js';
import type { Unit } from './parse/syntax.js';
import { certain, Stop } from './problems.js';
import type { End } from './result.js';
import type { Instruction } from './run/frame.js';
import { Machine, Thrown } from './run/machine.js';
import { JAVA_RUNS } from './run/rules.js';
import { uncaught } from './run/run.js';
import { instructionsOf } from './run/statements.js';
import { JavaString, type JavaObject, type Value } from './run/values.js';

/** A primitive or a string, as JSON keeps it. A `long` and a `double` are written out. */
export type Saved = string | number | boolean | null;

/** Checks typed classes with all of the given ones. @throws Stop if they do not compile. */
export function checkClasses(typed: readonly Unit[], given: readonly Unit[]): Program {
  const { at } = certain(typed[0]?.classes[0]);
  const words = new Map(given.flatMap(({ classes }) => classes.map(({ name }) => [name, at])));
  const mentions: Unit = { package: null, imports: [], classes: [], loose: [], words };
  const units = typed.map((unit) => ({ ...unit, package: null }));
  return check([...units, mentions], given, JAVA_CHECKS);
}

/** An instruction reports its first run, and then steps aside. */
function watched(code: readonly Instruction[], note: (line: number) => void): Instruction[] {
  const copy = code.map((instruction, index): Instruction => ({
    at: instruction.at,
    run(frame) {
      note(instruction.at.line);
      copy[index] = instruction;
      instruction.run(frame);
    },
  }));
  return copy;
}

/** A few objects and the calls on them, on one heap and within one budget. */
export class Workbench extends Machine {
  /** What was printed, in order, with the object whose method printed it. */
  readonly printed: { readonly by: JavaObject | null; readonly text: string }[] = [];
  /** The lines of each typed class that ran. */
  readonly linesRun = new Map<string, Set<number>>();
  readonly #classes: Program['classes'];
  #returned: Value = null;

  /** @param onCall Hears of each call that the program makes. */
  constructor(
    program: Program,
    budget: Budget,
    onCall?: (method: Method, receiver: JavaObject | null) => void,
  ) {
    // A limit that is passed outside any typed line is put down to `main`.
    const typed = [...program.classes.values()].find(({ at }) => !at?.isGiven);
    super(
      { ...program, main: typed?.constructors[0] ?? null },
      {
        budget,
        seed: 0,
        tracedLine: undefined,
        callLibrary,
        rules: {
          ...JAVA_RUNS,
          bodiesFor(site, receiver, args) {
            onCall?.(site.method, receiver);
            return JAVA_RUNS.bodiesFor(site, receiver, args);
          },
        },
        codeOf: (machine, method) =>
          machine.heap.once(instructionsOf, method, () => (machine as Workbench).#codeOf(method)),
      },
    );
    this.#classes = program.classes;
  }

  classNamed(name: string): ClassInfo {
    return certain(this.#classes.get(name));
  }

  /** An object on which no constructor has run. */
  blank(className: string): JavaObject {
    return this.heap.object(this.classNamed(className), this.runningLine);
  }

  read(object: JavaObject, { slot, type }: Field): Saved {
    const value = object.cells[slot] ?? null;
    if (value instanceof JavaString) return value.text;
    if (typeof value === 'object') return null;
    if (Object.is(value, -0) && type === DOUBLE) return '-0';
    return typeof value === 'bigint' || type === DOUBLE ? String(value) : value;
  }

  write(object: JavaObject, { slot, type }: Field, saved: Saved): void {
    if (typeof saved !== 'string') object.cells[slot] = saved;
    else if (type === LONG) object.cells[slot] = BigInt(saved);
    else object.cells[slot] = type === DOUBLE ? Number(saved) : new JavaString(saved);
  }

  /** Calls a method as the object's class has it, or a constructor. Use it inside `attempt`. */
  call(object: JavaObject, method: Method, args: Value[] = []): Value {
    const site = { method, via: 'other', from: method.owner, target: null, args: [] } as const;
    const body = certain(JAVA_RUNS.bodiesFor(site, object, args)[0]);
    this.trace.start(body, object, args, { depth: -1, at: null, isSuper: false });
    this.invoke(body, object, args);
    return this.#returned;
  }

  /** What stopped the calls, or null if they ran to their end. */
  attempt(calls: () => void): End | null {
    try {
      calls();
      return null;
    } catch (error) {
      if (error instanceof Thrown) return uncaught(certain(error.exception));
      if (error instanceof Stop) return error.end;
      throw error;
    }
  }

  override finish(value: Value): void {
    this.#returned = value;
    super.finish(value);
  }

  override print(text: string): void {
    super.print(text);
    this.printed.push({ by: this.runningObject, text });
  }

  #codeOf(method: Method): readonly Instruction[] {
    const code = instructionsOf(this, method);
    const { at, kind, owner } = method;
    if (!at || at.isGiven || kind !== 'method') return code;
    const lines = this.linesRun.get(owner.name) ?? new Set();
    this.linesRun.set(owner.name, lines.add(at.line));
    return watched(code, (line) => lines.add(line));
  }
}
