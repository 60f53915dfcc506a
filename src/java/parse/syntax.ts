// The program as it was written. `at` is the line that `javac` names for an error in a node.
import type { Place } from '../problems.js';

export interface Name {
  readonly text: string;
  readonly at: Place;
}

export type TypeName = { readonly at: Place } & (
  | {
      readonly kind: 'named';
      /** As in `int`, `Dragon` or `java.util.List`. */
      readonly name: string;
      /** Empty for `<>`, and null if there are no brackets. */
      readonly args: readonly TypeName[] | null;
    }
  | { readonly kind: 'array'; readonly element: TypeName }
  | { readonly kind: 'wildcard' }
);

export interface Modifiers {
  readonly words: ReadonlySet<string>;
  readonly annotations: readonly Name[];
}

export interface Variable {
  readonly at: Place;
  readonly modifiers: Modifiers;
  readonly type: TypeName;
  readonly name: string;
  readonly value: Expression | null;
}

export type Literal =
  | { readonly type: 'int' | 'double' | 'char'; readonly value: number }
  | { readonly type: 'long'; readonly value: bigint }
  | { readonly type: 'boolean'; readonly value: boolean }
  | { readonly type: 'String'; readonly value: string };

export interface Switch {
  readonly kind: 'switch';
  readonly at: Place;
  readonly end: Place;
  readonly selector: Expression;
  readonly cases: readonly {
    readonly at: Place;
    /** Empty for `default`. */
    readonly labels: readonly Expression[];
    readonly isArrow: boolean;
    readonly body: readonly Statement[];
  }[];
}

type Shapes<All> = {
  [Kind in keyof All]: Readonly<{ kind: Kind; at: Place } & All[Kind]>;
}[keyof All];

export type Expression =
  | Switch
  | Shapes<{
      literal: { literal: Literal };
      null: object;
      this: object;
      /** As in `super.f()`, or `Flier.super.f()` with a parent. */
      super: { parent: Name | null };
      name: { name: string };
      group: { inner: Expression };
      select: { target: Expression; name: string };
      index: { array: Expression; index: Expression };
      call: { target: Expression | null; name: Name; args: Expression[] };
      new: { type: TypeName; args: Expression[] };
      newArray: { type: TypeName; sizes: Expression[] };
      /** `{1, 2}`, which has a type only after `new`. */
      arrayOf: { type: TypeName | null; items: Expression[] };
      class: { type: TypeName };
      cast: { type: TypeName; value: Expression };
      instanceof: { value: Expression; type: TypeName; binding: Variable | null };
      unary: { operator: string; operand: Expression };
      step: { operator: string; target: Expression; isPostfix: boolean };
      binary: { operator: string; left: Expression; right: Expression };
      assign: { operator: string; target: Expression; value: Expression };
      conditional: { test: Expression; then: Expression; otherwise: Expression };
    }>;

export interface Block {
  readonly kind: 'block';
  readonly at: Place;
  readonly end: Place;
  readonly body: readonly Statement[];
}

export interface Catch {
  readonly at: Place;
  readonly types: readonly TypeName[];
  readonly variable: Variable;
  readonly body: Block;
}

export type Statement =
  | Block
  | Switch
  | Shapes<{
      declare: { variable: Variable };
      expression: { value: Expression };
      construct: { bracket: Place; target: 'this' | 'super'; args: Expression[] };
      if: { test: Expression; then: Statement; otherwise: Statement | null };
      /** A `for`, or a `while`, which has no setup and no updates. */
      loop: { setup: Statement[]; test: Expression | null; updates: Statement[]; body: Statement };
      do: { body: Statement; test: Expression };
      forEach: { variable: Variable; items: Expression; body: Statement };
      labeled: { label: string; body: Statement };
      break: { label: string | null };
      continue: { label: string | null };
      yield: { value: Expression };
      return: { value: Expression | null };
      throw: { value: Expression };
      try: { body: Block; catches: Catch[]; last: Block | null };
    }>;

export type Member = Shapes<{
  field: { variable: Variable };
  initializer: { isStatic: boolean; body: Block };
  method: {
    modifiers: Modifiers;
    /** Null for a constructor. */
    result: TypeName | null;
    name: string;
    params: Variable[];
    isVarargs: boolean;
    throws: TypeName[];
    body: Block | null;
  };
}>;

export interface ClassSyntax {
  readonly at: Place;
  readonly modifiers: Modifiers;
  readonly isInterface: boolean;
  readonly name: string;
  readonly parent: TypeName | null;
  readonly interfaces: readonly TypeName[];
  readonly members: readonly Member[];
}

/** One file. */
export interface Unit {
  readonly package: Name | null;
  /** As in `java.util.List` or `java.util.*`. */
  readonly imports: readonly Name[];
  readonly classes: readonly ClassSyntax[];
  /** The statements after its classes. */
  readonly loose: readonly Statement[];
  /** Every word of the file, with the line on which it first stands. */
  readonly words: ReadonlyMap<string, Place>;
}

export type Of<All, Kind> = Extract<All, { readonly kind: Kind }>;
