// The closed lists of what can stop a program. The sentences for them live outside the engine.
import { LIMITS, type Limit } from './limits.js';
import type { End, Line } from './result.js';

/** Why `javac` would refuse a program, with the values that each reason names. */
export const MISTAKES = {
  // Syntax
  expected: ['token'],
  unexpected: ['token'],
  'ends-early': [],
  'unclosed-string': [],
  'unclosed-comment': [],
  'bad-character': ['character'],
  'bad-literal': ['literal'],
  'number-out-of-range': ['literal'],
  'not-a-statement': [],
  'declaration-needs-block': [],
  'outside-class': [],
  'class-after-statements': [],
  'no-return-type': ['name'],
  'else-if': [],
  'statement-in-class': [],
  'try-alone': [],
  'mixed-cases': [],
  'bad-var': [],
  // Classes and their members
  'bad-modifier': ['modifier'],
  duplicate: ['name'],
  'wrong-file-name': ['name'],
  'unknown-class': ['name'],
  'cyclic-inheritance': ['type'],
  'cannot-extend': ['type'],
  'extends-interface': ['type'],
  'not-an-interface': ['type'],
  'bad-type-arguments': ['type'],
  'primitive-type-argument': ['type', 'box'],
  'generic-array': [],
  'needs-body': ['method'],
  'has-body': ['method'],
  'not-implemented': ['type', 'method', 'parent'],
  'overrides-nothing': ['method'],
  'overrides-final': ['method', 'parent'],
  'override-static': ['method', 'parent'],
  'override-weaker': ['method', 'parent'],
  'override-result': ['method', 'parent', 'type'],
  'override-throws': ['method', 'parent', 'type'],
  'conflicting-methods': ['type', 'method'],
  'recursive-constructor': [],
  'given-misfit': ['name'],
  // Names and calls
  'unknown-variable': ['name'],
  'unknown-field': ['type', 'name'],
  'unknown-method': ['type', 'name'],
  'wrong-arguments': ['given', 'method'],
  ambiguous: ['name'],
  'no-parent-constructor': ['parent'],
  'not-visible': ['name', 'type'],
  'needs-object': ['name'],
  'interface-static': ['name', 'type'],
  'before-super': ['name'],
  'misplaced-constructor-call': [],
  'abstract-new': ['type'],
  'abstract-super': ['method'],
  'forward-reference': ['name'],
  // Types
  'void-value': [],
  mismatch: ['from', 'to'],
  'needs-cast': ['from', 'to'],
  'impossible-cast': ['from', 'to'],
  'needless-pattern': ['type'],
  'bad-operand': ['operator', 'type'],
  'bad-operands': ['operator', 'left', 'right'],
  'not-a-variable': [],
  'not-an-object': ['type'],
  'not-an-array': ['type'],
  'not-iterable': ['type'],
  // Statements and their flow
  'stray-jump': ['word'],
  'unknown-label': ['name'],
  'return-needs-value': ['type'],
  'return-has-value': [],
  'bad-switch': ['type'],
  'case-not-constant': [],
  'duplicate-case': [],
  'switch-needs-default': [],
  'switch-needs-value': [],
  'already-caught': ['type'],
  'never-thrown': ['type'],
  unreported: ['type'],
  unreachable: [],
  'initializer-never-ends': [],
  'missing-return': ['method'],
  unassigned: ['name'],
  'final-assigned': ['name'],
} as const;

export type MistakeKey = keyof typeof MISTAKES;

type ValuesOf<Key extends MistakeKey> = Readonly<Record<(typeof MISTAKES)[Key][number], string>>;

export type Mistake = {
  [Key in MistakeKey]: { readonly key: Key; readonly values: ValuesOf<Key> };
}[MistakeKey];

/** The kinds of real Java that the engine lacks. */
export const CONSTRUCTS = [
  'lambda',
  'generics',
  'inner-class',
  'number-type',
  'packages',
  'syntax',
  'library',
  'library-parent',
  'argument',
  'message',
  'size',
] as const;

export type Construct = (typeof CONSTRUCTS)[number];

/** A line of any file, typed or given. */
export interface Place extends Line {
  readonly isGiven: boolean;
}

/** Ends checking or running at once. No Java code can catch it. */
export class Stop extends Error {
  constructor(
    readonly at: Place,
    readonly end: End & Line,
  ) {
    super(end.kind);
  }
}

export function lineOf({ file, line }: Line): Line {
  return { file, line };
}

export function refuse<Key extends MistakeKey>(
  at: Place,
  key: Key,
  ...[values]: (typeof MISTAKES)[Key] extends readonly [] ? [] : [ValuesOf<Key>]
): never {
  const mistake = { key, values: values ?? {} } as Mistake;
  throw new Stop(at, { kind: 'compile-error', ...lineOf(at), mistake });
}

export function unsupported(at: Place, construct: Construct, code: string): never {
  throw new Stop(at, { kind: 'unsupported', ...lineOf(at), construct, code });
}

export function exceed(
  at: Place,
  limit: Limit,
  maximum: number = LIMITS[limit],
  method: string | null = null,
): never {
  throw new Stop(at, { kind: 'limit', ...lineOf(at), limit, maximum, method });
}

/** What stops an action, or null if it goes through. */
export function stopOf(action: () => unknown): Stop | null {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof Stop) return error;
    throw error;
  }
}

/** For a value that the grammar or the checker has already guaranteed. */
export function certain<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error('The Java engine lost a value.');
  return value;
}
