// Types, classes and their members: the same for the program's classes and for the library's.
import type { Place } from '../problems.js';
import type { Body, Constant } from './tree.js';

export interface Primitive {
  readonly kind: 'primitive';
  readonly name: string;
}

export interface ClassType {
  readonly kind: 'class';
  readonly info: ClassInfo;
  /** The `String` of `List<String>`. No class here has more than one. */
  readonly arg: Type | null;
}

export interface ArrayType {
  readonly kind: 'array';
  readonly element: Type;
}

export type Type =
  | Primitive
  | ClassType
  | ArrayType
  | { readonly kind: 'null' | 'void' }
  /** The `E` or `T` in a signature of the library. */
  | { readonly kind: 'variable'; readonly ofClass: boolean }
  | { readonly kind: 'wildcard'; readonly bound: Type }
  /** The argument of `new ArrayList<>()` or `List.of(…)`: any type that these fit. */
  | { readonly kind: 'open'; readonly holds: readonly Type[] };

const primitive = (name: string): Primitive => ({ kind: 'primitive', name });

export const INT = primitive('int');
export const LONG = primitive('long');
export const DOUBLE = primitive('double');
export const CHAR = primitive('char');
export const BOOLEAN = primitive('boolean');
/** No program has a `float`, but the library's overloads that take one must be told apart. */
export const FLOAT = primitive('float');
export const NULL: Type = { kind: 'null' };
export const VOID: Type = { kind: 'void' };

export const PRIMITIVES = new Map(
  [INT, LONG, DOUBLE, CHAR, BOOLEAN].map((type) => [type.name, type]),
);

const arrays = new WeakMap<Type, ArrayType>();

export function arrayOf(element: Type): ArrayType {
  const type = arrays.get(element) ?? { kind: 'array', element };
  arrays.set(element, type);
  return type;
}

export interface Member {
  readonly owner: ClassInfo;
  readonly name: string;
  /** Its modifiers, with those that an interface implies. */
  readonly flags: ReadonlySet<string>;
  /** Null in the library. */
  readonly at: Place | null;
}

export interface Field extends Member {
  readonly type: Type;
  /** Its index among an object's fields, or among the program's static fields. */
  slot: number;
  /** Its index among the members of its class. */
  readonly position: number;
  readonly hasInitializer: boolean;
  /** Its value, if it is final and a constant expression initialises it. */
  readonly constant: () => Constant | undefined;
}

export interface Method extends Member {
  /** The field initialisers and blocks of a class run as one `initializer`, and as one `static`. */
  readonly kind: 'method' | 'constructor' | 'initializer';
  readonly params: readonly Type[];
  readonly result: Type;
  readonly throws: readonly Type[];
  /** Null if it is abstract or the library's, and until it is checked. */
  body: Body | null;
}

export class ClassInfo {
  /** The class as a type, with no type argument. */
  readonly type: ClassType = { kind: 'class', info: this, arg: null };
  parent: ClassInfo | null = null;
  /** Those that it names itself. */
  interfaces: readonly ClassInfo[] = [];
  /** Itself, its parent classes in order, and then its interfaces, each before its own parents. */
  ancestors = new Map<ClassInfo, ClassType>([[this, this.type]]);
  isGeneric = false;
  /** How many fields an object has, with those of its parents. */
  fieldCount = 0;
  /** An interface with any is initialised together with the classes that implement it. */
  hasInstanceCode = false;
  readonly fields = new Map<string, Field>();
  readonly methods = new Map<string, Method[]>();
  readonly constructors: Method[] = [];
  staticInitializer: Method | null = null;
  instanceInitializer: Method | null = null;

  constructor(
    readonly name: string,
    /** With its package, as in `java.lang.String`. */
    readonly fullName: string,
    /** Its modifiers, and `interface` if it is one. */
    readonly flags: ReadonlySet<string>,
    /** Null in the library. */
    readonly at: Place | null,
  ) {}

  get isInterface(): boolean {
    return this.flags.has('interface');
  }

  isA(other: ClassInfo): boolean {
    return this.ancestors.has(other);
  }

  add(method: Method): void {
    const overloads =
      method.kind === 'constructor' ? this.constructors : this.methods.get(method.name);
    if (overloads) overloads.push(method);
    else this.methods.set(method.name, [method]);
  }

  /** Records its direct parents, whose own parents must be recorded already. */
  inherit(parents: readonly ClassType[]): void {
    this.parent = parents.find(({ info }) => !info.isInterface)?.info ?? null;
    this.interfaces = parents.map(({ info }) => info).filter((info) => info.isInterface);
    const self: ClassType = this.isGeneric
      ? { ...this.type, arg: { kind: 'variable', ofClass: true } }
      : this.type;
    const all = parents.flatMap((parent) =>
      [...parent.info.ancestors.values()].map((type) => asMemberOf(parent, type) as ClassType),
    );
    const rank = ({ info }: ClassType): number =>
      info.ancestors.size + (info.isInterface ? 0 : 1e6);
    all.sort((a, b) => rank(b) - rank(a)).unshift(self);
    this.ancestors = new Map(all.map((type) => [type.info, type]));
  }
}

/** Replaces each type variable by what `by` gives for it. Null drops it, as a raw type does. */
export function substitute(type: Type, by: (ofClass: boolean) => Type | null): Type | null {
  switch (type.kind) {
    case 'variable':
      return by(type.ofClass);
    case 'class':
      return type.arg ? { ...type, arg: substitute(type.arg, by) } : type;
    case 'array': {
      const element = substitute(type.element, by);
      return element && arrayOf(element);
    }
    case 'wildcard': {
      const bound = substitute(type.bound, by);
      return bound && { kind: 'wildcard', bound };
    }
    default:
      return type;
  }
}

/** A type in the signature of a member of `site`: for a `List<String>`, `E` is `String`. */
export function asMemberOf(site: ClassType, type: Type): Type | null {
  return substitute(type, (ofClass) => (ofClass ? site.arg : { kind: 'variable', ofClass }));
}

/** A type as it is written. */
export function show(type: Type): string {
  switch (type.kind) {
    case 'primitive':
      return type.name;
    case 'class':
      return type.arg ? `${type.info.name}<${show(type.arg)}>` : type.info.name;
    case 'array':
      return `${show(type.element)}[]`;
    case 'wildcard':
      return '?';
    case 'variable':
      return 'Object';
    case 'open':
      return type.holds[0] ? show(type.holds[0]) : '';
    default:
      return type.kind;
  }
}

/** As in `kill(MagicalCreature)`. */
export function showCall(name: string, types: readonly Type[]): string {
  return `${name}(${types.map(show).join(', ')})`;
}
