// What goes into the engine, and what comes out. All of it is plain data.
import type { Limit } from './limits.js';
import type { Construct, Mistake } from './problems.js';

export interface SourceFile {
  /** A name that ends in `.java` must match the file's public class, as for `javac`. */
  readonly name: string;
  readonly text: string;
}

/** A line of a typed file, counted from 1. The lines of a given file are never named. */
export interface Line {
  readonly file: string;
  readonly line: number;
}

export type End =
  /** `idle` means that there was no `main` and no loose statement, so nothing ran. */
  | { readonly kind: 'finished'; readonly idle: boolean }
  | (Line & {
      readonly kind: 'threw';
      /** The full name, such as `java.lang.ArithmeticException`. */
      readonly exception: string;
      /** Null if it has none, or one that the engine cannot word as Java does. */
      readonly message: string | null;
    })
  | (Line & { readonly kind: 'compile-error'; readonly mistake: Mistake })
  | (Line & {
      readonly kind: 'unsupported';
      readonly construct: Construct;
      /** The Java in question, such as `Scanner` or `->`. */
      readonly code: string;
    })
  | (Line & {
      readonly kind: 'limit';
      readonly limit: Limit;
      readonly maximum: number;
      /** The method that was called too deep, for the limit `calls`. */
      readonly method: string | null;
    });

/** A value in a trace. No code runs to describe it. */
export interface Shown {
  /** A primitive type, `null`, or the class of the object. */
  readonly type: string;
  /** The text of a primitive, a box or a string, cut short if it is long. Null for other objects. */
  readonly text: string | null;
}

/** One method, constructor or static initialiser of the program that ran. */
export interface Call {
  /** 0 for a call that `main` made, 1 for a call that that method made, and so on. */
  readonly depth: number;
  readonly kind: 'method' | 'constructor' | 'initializer';
  /** The class whose body ran. */
  readonly declaredIn: string;
  /** A constructor has the name of its class, and an initialiser is called `static`. */
  readonly method: string;
  /** The class of the object that it ran on, or null if it is static. */
  readonly receiver: string | null;
  /** Whether the object's own class has the body, inherits it, or reached it through `super`. */
  readonly reached: 'own' | 'inherited' | 'super';
  readonly args: readonly Shown[];
  /** Null if it is `void` or did not return. */
  readonly returned: Shown | null;
  /** The class of the exception that ended it. */
  readonly threw: string | null;
  /** What its own body printed, apart from the calls that it made. */
  readonly printed: string;
  /** Null if given code made the call. */
  readonly calledAt: Line | null;
  /** Null if it belongs to a given class. */
  readonly declaredAt: Line | null;
}

export interface Result {
  readonly output: string;
  /** The first calls, in the order in which they started. */
  readonly calls: readonly Call[];
  /** How many more there were. */
  readonly omittedCalls: number;
  readonly end: End;
}
