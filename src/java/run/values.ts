// What a running program's variables hold. No object of the host is ever among them.
import {
  BOOLEAN,
  LONG,
  type ArrayType,
  type ClassInfo,
  type ClassType,
  type Type,
} from '../check/model.js';
import type { Scalar } from '../library/arithmetic.js';
import { OBJECT, STRING } from '../library/jdk.js';
import type { Place } from '../problems.js';

export type Value = Scalar | JavaObject | null;

const NO_CELLS: Value[] = [];

export class JavaObject {
  constructor(
    readonly type: ClassType | ArrayType,
    /** Its fields, or the elements of an array or a list. */
    readonly cells: Value[] = NO_CELLS,
  ) {}

  /** The class whose methods it runs. */
  get info(): ClassInfo {
    return this.type.kind === 'class' ? this.type.info : OBJECT.info;
  }
}

export class JavaString extends JavaObject {
  constructor(public text: string) {
    super(STRING);
  }
}

export class Box extends JavaObject {
  constructor(
    type: ClassType,
    readonly value: Scalar,
  ) {
    super(type);
  }
}

export class Throwable extends JavaObject {
  /** Undefined where Java would give a message that the engine cannot reproduce. */
  message: JavaString | null | undefined = null;
  cause: Throwable | null = null;

  /** @param at The line that made it, which is the one that a stack trace names. */
  constructor(
    type: ClassType,
    cells: Value[],
    readonly at: Place,
  ) {
    super(type, cells);
  }
}

/** What a field or an element holds before anything is assigned. */
export function defaultOf(type: Type): Value {
  if (type.kind !== 'primitive') return null;
  return type === BOOLEAN ? false : type === LONG ? 0n : 0;
}

/** As `Class.getName()` has it, such as `java.lang.String` or `[I`. */
export function binaryName(type: Type): string {
  if (type.kind !== 'array') return type.kind === 'class' ? type.info.fullName : '';
  const { element } = type;
  if (element.kind === 'class') return `[L${binaryName(element)};`;
  if (element.kind !== 'primitive') return `[${binaryName(element)}`;
  return `[${element === LONG ? 'J' : element === BOOLEAN ? 'Z' : element.name.charAt(0).toUpperCase()}`;
}
