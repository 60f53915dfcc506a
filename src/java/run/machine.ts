// Runs instructions: calls, returns, exceptions and the initialisation of classes.
import type { ClassInfo, Method } from '../check/model.js';
import type { CallSite, Program } from '../check/tree.js';
import { isSubtype } from '../check/types.js';
import { libraryClass } from '../library/jdk.js';
import { LIMITS, type Budget } from '../limits.js';
import { certain, exceed, unsupported, type Construct, type Place } from '../problems.js';
import { checkGenericValue } from './checks.js';
import { Frame, type Instruction } from './frame.js';
import { Heap } from './heap.js';
import { Meter } from './meter.js';
import type { RunRules } from './rules.js';
import { Trace } from './trace.js';
import { defaultOf, JavaObject, type Throwable, type Value } from './values.js';

const STEPS_PER_INSTRUCTION = 0.5;
const STEPS_PER_CALL = 4;
const STEPS_PER_THROW = 40;
/** A call from the library does use the host's stack. It counts as several, as it is in Java. */
const CALLS_PER_INVOKE = 4;

const COMPARABLE = libraryClass('Comparable');

/** Carries a Java exception through the host's stack. */
export class Thrown extends Error {
  exception: Throwable | null = null;
}

export interface Setup {
  readonly rules: RunRules;
  readonly budget: Budget;
  /** Decides `Math.random()`, and each `Random` that has no seed. */
  readonly seed: number;
  readonly tracedLine: number | undefined;
  readonly codeOf: (machine: Machine, method: Method) => readonly Instruction[];
  readonly callLibrary: (
    machine: Machine,
    method: Method,
    self: JavaObject | null,
    args: Value[],
  ) => Value;
}

export class Machine {
  readonly rules: RunRules;
  readonly meter: Meter;
  readonly heap: Heap;
  readonly trace = new Trace();
  readonly statics: Value[];
  private readonly frames: Frame[] = [];
  private hiddenCalls = 0;
  private readonly initialized = new Map<ClassInfo, 'started' | 'failed'>();
  /** Made at the first throw, because making an error costs as much as a short run. */
  private thrown: Thrown | undefined;

  constructor(
    private readonly program: Program,
    readonly setup: Setup,
  ) {
    this.rules = setup.rules;
    this.meter = new Meter(setup.budget, this.runningLine);
    this.heap = new Heap(this.meter);
    this.statics = program.statics.map(({ type }) => defaultOf(type));
  }

  /** The innermost typed line that is running. */
  readonly runningLine = (): Place =>
    this.frames.findLast(({ at }) => at && !at.isGiven)?.at ?? certain(this.program.main?.at);

  /** The object of the innermost call that has one. */
  get runningObject(): JavaObject | null {
    return this.frames.findLast(({ self }) => self)?.self ?? null;
  }

  /** Starts a call. Its result is pushed on the caller's stack when it returns. */
  start(site: CallSite, receiver: JavaObject | null, args: Value[]): void {
    const caller = certain(this.frames.at(-1));
    if (site.isMasked) this.raise('IllegalAccessError');
    const bodies = this.rules.bodiesFor(site, receiver, args);
    const last = certain(bodies.at(-1));
    // Through a raw `Comparable` anything can be passed.
    if (site.method.owner === COMPARABLE && args[0])
      checkGenericValue(this, args[0] as JavaObject, certain(last.params[0]));
    for (const earlier of bodies.slice(0, -1)) this.invoke(earlier, receiver, [...args], site);
    const result = this.enter(last, receiver, args, site);
    if (result !== undefined) caller.push(result);
  }

  /** Runs a method to its end, for the library or to initialise a class. */
  invoke(
    method: Method,
    self: JavaObject | null,
    args: Value[],
    site: CallSite | null = null,
  ): Value {
    const floor = this.frames.length;
    const weight = floor === 0 ? 0 : CALLS_PER_INVOKE;
    this.hiddenCalls += weight;
    try {
      this.requireDepth(method);
      const result = this.enter(method, self, args, site);
      if (result !== undefined) return result;
      this.runDownTo(floor);
      return this.frames.at(-1)?.pop() ?? null;
    } finally {
      this.hiddenCalls -= weight;
    }
  }

  /** Ends the innermost call. A constructor gives its object. */
  finish(value: Value): void {
    const { method, self, locals, site, call } = certain(this.frames.pop());
    if (call) this.trace.finish(call, method, value);
    const caller = this.frames.at(-1);
    if (!caller) return;
    caller.push(method.kind === 'constructor' ? self : value);
    site?.args.forEach((arg, index) => {
      if (arg.kind !== 'local') return;
      const { slot } = arg.local;
      caller.locals[slot] = this.rules.afterPassing(
        caller.locals[slot] ?? null,
        locals[index] ?? null,
      );
    });
  }

  print(text: string): void {
    this.meter.print(text);
    const call = this.frames.at(-1)?.call;
    if (call) call.printed += text;
  }

  throw(exception: Throwable): never {
    this.meter.step(STEPS_PER_THROW);
    this.thrown ??= new Thrown();
    this.thrown.exception = exception;
    throw this.thrown;
  }

  /** Throws one of the library's exceptions. Without a message, reading that is not supported. */
  raise(name: string, message?: string | null, cause: Throwable | null = null): never {
    const exception = this.heap.object(libraryClass(name), this.runningLine) as Throwable;
    exception.message = typeof message === 'string' ? this.heap.string(message) : message;
    exception.cause = cause;
    this.throw(exception);
  }

  /** The object that a reference points to. */
  follow<T extends JavaObject = JavaObject>(reference: T | Value): T {
    return (reference ?? this.raise('NullPointerException')) as T;
  }

  lack(construct: Construct, code: string): never {
    unsupported(this.runningLine(), construct, code);
  }

  /** Runs a class's static initialisers, and first its parents', unless that has begun (JLS 12.4). */
  initialize(info: ClassInfo): void {
    const state = this.initialized.get(info);
    if (state === 'started' || !info.at) return;
    if (state === 'failed')
      this.raise('NoClassDefFoundError', `Could not initialize class ${info.fullName}`);
    this.initialized.set(info, 'started');
    try {
      if (info.parent) this.initialize(info.parent);
      if (!info.isInterface) this.initializeInterfaces(info, new Set());
      if (info.staticInitializer) this.invoke(info.staticInitializer, null, []);
    } catch (error) {
      this.initialized.set(info, 'failed');
      const cause = error instanceof Thrown ? error.exception : null;
      if (!cause || cause.info.isA(libraryClass('Error'))) throw error;
      this.raise('ExceptionInInitializerError', null, cause);
    }
  }

  private initializeInterfaces(info: ClassInfo, seen: Set<ClassInfo>): void {
    for (const each of info.interfaces) {
      if (seen.has(each)) continue;
      this.initializeInterfaces(each, seen.add(each));
      this.meter.step(1);
      if (each.hasInstanceCode) this.initialize(each);
    }
  }

  private requireDepth({ owner, name }: Method): void {
    if (this.frames.length + this.hiddenCalls <= LIMITS.calls) return;
    exceed(this.runningLine(), 'calls', LIMITS.calls, `${owner.name}.${name}`);
  }

  /** Gives the result of a method of the library. For one of the program's it adds a frame. */
  private enter(
    method: Method,
    receiver: JavaObject | null,
    args: Value[],
    site: CallSite | null,
  ): Value | undefined {
    this.meter.step(STEPS_PER_CALL);
    const isStatic = method.flags.has('static');
    const self = isStatic ? null : this.follow(receiver);
    if (!method.at) return this.setup.callLibrary(this, method, self, args);
    if (!method.body) this.raise('AbstractMethodError');
    if (isStatic) this.initialize(method.owner);
    this.requireDepth(method);
    this.meter.work(method.body.slots);

    const caller = this.frames.at(-1);
    const depth = caller?.innerDepth ?? 0;
    // The trace leaves out `main`, and counts an object's field initialisers to its constructor.
    const isShown = method.kind === 'initializer' ? isStatic : caller !== undefined;
    const from = { depth, at: caller?.at ?? null, isSuper: site?.via === 'super' };
    const { tracedLine } = this.setup;
    const isTraced = tracedLine === undefined || this.frames[0]?.at?.line === tracedLine;
    const call =
      isShown && isTraced ? this.trace.start(method, self, args, from) : (caller?.call ?? null);
    const locals = args.map((arg) => (arg instanceof JavaObject ? this.rules.passed(arg) : arg));
    const code = this.setup.codeOf(this, method);
    this.frames.push(
      new Frame(method, code, self, locals, site, call, isShown ? depth + 1 : depth),
    );
    return undefined;
  }

  private runDownTo(floor: number): void {
    const { frames, meter } = this;
    while (frames.length > floor) {
      try {
        while (frames.length > floor) {
          const frame = frames[frames.length - 1] as Frame;
          const instruction = frame.code[frame.next++] as Instruction;
          meter.step(STEPS_PER_INSTRUCTION);
          instruction.run(frame);
        }
      } catch (error) {
        if (!(error instanceof Thrown) || !this.unwind(certain(error.exception), floor))
          throw error;
      }
    }
  }

  /** Goes to the nearest `catch` that fits, or `finally`. False if there is none above the floor. */
  private unwind(exception: Throwable, floor: number): boolean {
    for (; this.frames.length > floor; this.frames.pop()) {
      const frame = certain(this.frames.at(-1));
      for (let active = frame.guards.pop(); active; active = frame.guards.pop()) {
        const { guard, height } = active;
        frame.stack.length = height;
        if ('last' in guard) {
          frame.runFinally(guard, () => this.throw(exception));
          return true;
        }
        this.meter.step(guard.catches.length);
        const clause = guard.catches.find(({ types }) =>
          types.some((type) => isSubtype(exception.type, type)),
        );
        if (!clause) continue;
        frame.push(exception);
        frame.next = clause.label.index;
        return true;
      }
      if (frame.call) frame.call.threw = exception.info.name;
    }
    return false;
  }
}
