import { overrideOf } from '../check/members.js';
import type { ClassInfo, Field, Method, Type } from '../check/model.js';
import type { CallSite, Expr } from '../check/tree.js';
import { isSubtype } from '../check/types.js';
import type { JavaObject, Value } from './values.js';

/** What a constructor does, in three parts. `parent` is its `super(…)`. */
export type BuildStep = 'parent' | 'fields' | 'body';

/** Where a variable's value is kept. */
export interface Cell {
  readonly cells: Value[];
  readonly index: number;
}

/**
 * The running program's decisions that students get wrong. A wrong belief replaces one of them,
 * and the program then prints what a student with that belief expects.
 */
export interface RunRules {
  /** The bodies that a call runs, in order. The last gives its result. */
  bodiesFor(site: CallSite, receiver: JavaObject | null, args: readonly Value[]): readonly Method[];
  /** The field that is meant by one that the compiler chose. */
  fieldFor(field: Field, object: JavaObject | null): Field;
  cellOf(field: Field, object: JavaObject | null, statics: Value[]): Cell;
  buildSteps(info: ClassInfo): readonly BuildStep[];
  /** What a variable holds after an object is assigned to it. */
  assigned(object: JavaObject, source: Expr): JavaObject;
  /** What a parameter of one of the program's methods holds after an object is passed to it. */
  passed(object: JavaObject): JavaObject;
  /** What a local variable holds after a call that was passed it, given what the parameter held last. */
  afterPassing(variable: Value, parameter: Value): Value;
  /** `==` on two objects. */
  isSame(a: JavaObject, b: JavaObject): boolean;
  /** The `equals` of `Object`. */
  inheritedEquals(self: JavaObject, other: JavaObject): boolean;
  isInstance(object: JavaObject, type: Type): boolean;
  /** Whether a written cast succeeds. */
  mayCast(object: JavaObject, type: Type): boolean;
  /** What a cast that succeeds gives. */
  afterCast(object: JavaObject, type: Type): JavaObject;
  /** What a method of the library gives, once it has worked out its result. */
  libraryResult(method: Method, receiver: JavaObject | null, result: Value): Value;
  removeAt(items: Value[], index: number): void;
}

const dispatched = new WeakMap<ClassInfo, WeakMap<Method, readonly Method[]>>();

/** The object's class picks the body, unless the method is one that cannot be overridden. */
function bodiesFor({ method, via }: CallSite, receiver: JavaObject | null): readonly Method[] {
  const { kind, flags } = method;
  if (
    !receiver ||
    via === 'super' ||
    kind !== 'method' ||
    flags.has('static') ||
    flags.has('private')
  )
    return [method];
  const { info } = receiver;
  let known = dispatched.get(info);
  if (!known) dispatched.set(info, (known = new WeakMap()));
  let bodies = known.get(method);
  if (!bodies) known.set(method, (bodies = [overrideOf(method, info)]));
  return bodies;
}

export const JAVA_RUNS: RunRules = {
  bodiesFor,
  fieldFor: (field) => field,
  cellOf: ({ flags, slot }, object, statics) => ({
    cells: object && !flags.has('static') ? object.cells : statics,
    index: slot,
  }),
  buildSteps: () => ['parent', 'fields', 'body'],
  assigned: (object) => object,
  passed: (object) => object,
  afterPassing: (variable) => variable,
  isSame: (a, b) => a === b,
  inheritedEquals: (self, other) => self === other,
  isInstance: (object, type) => isSubtype(object.type, type),
  mayCast: (object, type) => isSubtype(object.type, type),
  afterCast: (object) => object,
  libraryResult: (_method, _receiver, result) => result,
  removeAt: (items, index) => void items.splice(index, 1),
};
