import {
  DOUBLE,
  type ArrayType,
  type ClassInfo,
  type ClassType,
  type Type,
} from '../check/model.js';
import { boxed } from '../check/types.js';
import type { Scalar } from '../library/arithmetic.js';
import { THROWABLE } from '../library/jdk.js';
import type { Place } from '../problems.js';
import { CHARACTERS_PER_CELL, type Meter } from './meter.js';
import { Box, defaultOf, JavaObject, JavaString, Throwable, type Value } from './values.js';

/** What any object costs, before its fields or elements. */
export const OBJECT_CELLS = 2;

/** Makes objects, charges for them, and keeps those of which Java has only one. */
export class Heap {
  private readonly shared = new Map<object, Map<unknown, unknown>>();
  private hashes = 0;

  constructor(private readonly meter: Meter) {}

  /** The one thing of a kind with this key, made when it is first asked for. */
  once<T>(kind: object, key: unknown, make: () => T): T {
    let all = this.shared.get(kind);
    if (!all) this.shared.set(kind, (all = new Map()));
    if (!all.has(key)) all.set(key, make());
    return all.get(key) as T;
  }

  string(text: string): JavaString {
    this.meter.allocate(OBJECT_CELLS + text.length / CHARACTERS_PER_CELL);
    return new JavaString(text);
  }

  /** Equal literals and constants are one object. */
  intern(text: string, object?: JavaString): JavaString {
    this.meter.work(text.length);
    return this.once(JavaString, text, () => object ?? this.string(text));
  }

  /** Small whole numbers and the booleans have one box each, so `==` holds between them. */
  box(primitive: Type, value: Scalar): Box {
    const make = (): Box => this.newBox(primitive, value);
    const isCached = primitive !== DOUBLE && Number(value) >= -128 && Number(value) <= 127;
    return isCached ? this.once(primitive, value, make) : make();
  }

  newBox(primitive: Type, value: Scalar): Box {
    this.meter.allocate(OBJECT_CELLS);
    return new Box(boxed(primitive) as ClassType, value);
  }

  /** @param valueAt Gives each element, if they are not to be the default. */
  array(type: ArrayType, length: number, valueAt?: (index: number) => Value): JavaObject {
    this.meter.allocate(OBJECT_CELLS + length);
    const cells = new Array<Value>(length).fill(defaultOf(type.element));
    return new JavaObject(type, valueAt ? cells.map((_, index) => valueAt(index)) : cells);
  }

  /** An object whose fields have their defaults, before any constructor has run. */
  object(info: ClassInfo, at: () => Place): JavaObject {
    this.meter.allocate(OBJECT_CELLS + info.fieldCount);
    const cells = this.once(JavaObject, info, () => this.blankFields(info)).slice();
    return info.isA(THROWABLE.info)
      ? new Throwable(info.type, cells, at())
      : new JavaObject(info.type, cells);
  }

  /** Java leaves this number open. Here it is the same at every run. */
  identityHash(object: JavaObject): number {
    return this.once(Number, object, () => Math.imul(++this.hashes, 0x9e3779b1) >>> 1);
  }

  private blankFields(info: ClassInfo): Value[] {
    const cells = new Array<Value>(info.fieldCount).fill(null);
    for (const { fields } of info.ancestors.keys()) {
      this.meter.work(fields.size);
      for (const { flags, slot, type } of fields.values()) {
        if (!flags.has('static')) cells[slot] = defaultOf(type);
      }
    }
    return cells;
  }
}
