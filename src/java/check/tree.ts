// The checked program. Every name is resolved, every conversion is spelled out, and every constant
// expression is its value, so running it needs no knowledge of types.
import type { Operation } from '../library/arithmetic.js';
import type { Place } from '../problems.js';
import type { ClassInfo, Field, Method, Type } from './model.js';

/** An `int`, a `char` and a `double` are numbers, and a `long` is a bigint. */
export type Constant = number | bigint | boolean | string;

export interface Local {
  readonly name: string;
  readonly type: Type;
  readonly slot: number;
  readonly isFinal: boolean;
  /** What it was declared with. */
  initial: Expr | null;
  isReassigned: boolean;
}

/** One of the results of a `?:` or a `switch`. */
export interface Branch {
  readonly written: Expr;
  /** Converted to the type of the whole. */
  value: Expr;
}

export interface Switch {
  readonly id: Target;
  readonly end: Place;
  readonly selector: Expr;
  readonly cases: readonly {
    /** Empty for `default`. */
    readonly labels: readonly Constant[];
    readonly isArrow: boolean;
    readonly body: readonly Stmt[];
  }[];
}

/** Tells apart the statements that a `break`, a `continue` or a `yield` can name. */
export type Target = object;

export interface CallSite {
  /** The method that the compiler chose. */
  readonly method: Method;
  /** How it was written: `f()`, `super.f()`, or on anything else. */
  readonly via: 'this' | 'super' | 'other';
  /** The class in whose body the call stands. */
  readonly from: ClassInfo;
  /** A static method has one too, if it was called on an object. */
  readonly target: Expr | null;
  readonly args: readonly Expr[];
  /** Whether it compiles, and yet throws an `IllegalAccessError`. */
  readonly isMasked?: boolean;
}

type Shapes<All, Common> = {
  [Kind in keyof All]: Readonly<{ kind: Kind; at: Place } & Common & All[Kind]>;
}[keyof All];

interface Typed {
  type: Type;
  /** The line of the bracket around it, if it has one. */
  bracket?: Place;

  /** The pattern variables that are bound when it is true, and when it is false. */
  binds?: { readonly ifTrue: readonly Local[]; readonly ifFalse: readonly Local[] };
  /** Its results, if each is converted on its own to the type that is expected of the whole. */
  branches?: readonly Branch[];
}

export type Expr = Shapes<
  {
    constant: { value: Constant };
    null: object;
    this: object;
    class: { of: Type };
    local: { local: Local };
    /** `isOwn` is for `x` and `this.x`. */
    field: { field: Field; target: Expr | null; isOwn: boolean };
    element: { array: Expr; index: Expr };
    length: { array: Expr };
    assign: { target: Variable; value: Expr };
    /** `x += 2` or `x++`. The leftmost operand of its value is `current`. */
    update: { target: Variable; value: Expr; isPostfix: boolean };
    current: object;
    /** Arithmetic, a comparison or a conversion of primitives. */
    operation: { apply: Operation; operands: readonly Expr[] };
    not: { operand: Expr };
    logical: { isAnd: boolean; left: Expr; right: Expr };
    same: { left: Expr; right: Expr };
    concat: { parts: readonly Expr[] };
    conditional: { test: Expr; then: Branch; otherwise: Branch };
    switch: Switch;
    box: { operand: Expr };
    unbox: { operand: Expr };
    /** A hidden cast checks what comes out of a generic class. */
    cast: { operand: Expr; isHidden: boolean };
    instanceof: { operand: Expr; of: Type; binding: Local | null };
    call: CallSite;
    new: { method: Method; args: readonly Expr[] };
    newArray: { sizes: readonly Expr[] };
    arrayOf: { items: readonly Expr[] };
    copyArray: { array: Expr };
  },
  Typed
>;

export type Variable = Extract<Expr, { kind: 'local' | 'field' | 'element' }>;

export interface Catch {
  readonly at: Place;
  readonly types: readonly Type[];
  /** The line that an error about each type names. */
  readonly places: readonly Place[];
  readonly local: Local;
  readonly body: Stmt;
}

export type Stmt = Shapes<
  {
    block: { body: readonly Stmt[]; end: Place };
    declare: { local: Local; value: Expr | null };
    expression: { value: Expr };
    if: { test: Expr; then: Stmt; otherwise: Stmt | null };
    /** Every kind of loop. Only a `do` tests last. */
    loop: { id: Target; test: Expr; testsFirst: boolean; body: Stmt; updates: readonly Stmt[] };
    switch: Switch;
    labeled: { id: Target; body: Stmt };
    break: { target: Target };
    continue: { target: Target };
    yield: { target: Target; result: Branch };
    return: { value: Expr | null };
    throw: { value: Expr };
    try: { body: Stmt; catches: readonly Catch[]; last: Stmt | null };
  },
  object
>;

export interface Body {
  readonly params: readonly Local[];
  /** A constructor's `this(…)` or `super(…)`, written or not. */
  readonly first: Extract<Expr, { kind: 'call' }> | null;
  readonly statements: readonly Stmt[];
  readonly end: Place;
  /** How many slots its local variables need. */
  readonly slots: number;
}

export interface Program {
  readonly main: Method | null;
  readonly statics: readonly Field[];
  readonly classes: ReadonlyMap<string, ClassInfo>;
}
