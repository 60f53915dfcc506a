// `Object`, `Objects`, `Class` and `Throwable`, and the calls that the library makes on any object.
import { DOUBLE, show, type Type } from '../check/model.js';
import type { CallSite } from '../check/tree.js';
import { certain } from '../problems.js';
import { hasHiddenClass } from '../run/checks.js';
import type { Machine } from '../run/machine.js';
import { binaryName, JavaObject, JavaString, type Throwable, type Value } from '../run/values.js';
import { primitiveText } from './decimals.js';
import { libraryClass } from './jdk.js';
import type { Natives } from './native.js';

export type Reference = JavaObject | null;

/** Finding a double's digits takes about this long. */
export const STEPS_PER_DOUBLE = 80;

export function libraryCall(className: string, name: string): CallSite {
  const from = libraryClass(className);
  return {
    method: certain(from.methods.get(name)?.[0]),
    via: 'other',
    from,
    target: null,
    args: [],
  };
}

/** Calls a method as the program would, so that an override runs. */
function send(
  machine: Machine,
  object: JavaObject,
  className: string,
  name: string,
  ...args: Value[]
): Value {
  const bodies = machine.rules.bodiesFor(libraryCall(className, name), object, args);
  let result: Value = null;
  for (const body of bodies) result = machine.invoke(body, object, args);
  return result;
}

/** `String.valueOf(object)`, which is null if its `toString()` is. */
export function stringOf(machine: Machine, object: Reference): JavaString | null {
  if (object instanceof JavaString) return object;
  return object
    ? (send(machine, object, 'Object', 'toString') as JavaString | null)
    : machine.heap.intern('null');
}

/** A value as `+` and `println` write it. */
export function textOf(machine: Machine, value: Value, type?: Type): string {
  if (typeof value === 'object') return stringOf(machine, value)?.text ?? 'null';
  if (type === DOUBLE) machine.meter.step(STEPS_PER_DOUBLE);
  return primitiveText(value, certain(type));
}

/** `a.equals(b)`, where null equals only null. */
export function equals(machine: Machine, a: Value, b: Value): boolean {
  return a ? send(machine, a as JavaObject, 'Object', 'equals', b) === true : b === null;
}

export function hashOf(machine: Machine, object: Value): number {
  return object ? (send(machine, object as JavaObject, 'Object', 'hashCode') as number) : 0;
}

export function hashOfAll(machine: Machine, items: readonly Value[]): number {
  machine.meter.work(items.length);
  return items.reduce<number>((hash, item) => (Math.imul(hash, 31) + hashOf(machine, item)) | 0, 1);
}

/** Joins texts, and stops as soon as the whole would be too long to keep. */
export function joined<T>(
  machine: Machine,
  items: Iterable<T>,
  separator: string,
  text: (item: T) => string,
): string {
  const texts: string[] = [];
  let length = 0;
  for (const item of items) {
    machine.meter.step(1);
    length += certain(texts[texts.push(text(item)) - 1]).length + separator.length;
    machine.meter.expectText(length);
  }
  return texts.join(separator);
}

class JavaClass extends JavaObject {
  constructor(readonly of: Type) {
    super(libraryClass('Class').type);
  }
}

export function classObject({ heap }: Machine, type: Type): JavaObject {
  return heap.once(JavaClass, type, () => new JavaClass(type));
}

function typeOf(machine: Machine, object: JavaObject): Type {
  return hasHiddenClass(object)
    ? machine.lack('library', `${object.info.name}.getClass()`)
    : object.type;
}

export const OBJECTS: Natives = {
  'new()': () => undefined,
  'getClass()': (m, self: JavaObject) => classObject(m, typeOf(m, self)),
  'equals(Object)': (m, self: JavaObject, other: Reference) =>
    other !== null && m.rules.inheritedEquals(self, other),
  'hashCode()': (m, self: JavaObject) => m.heap.identityHash(self),
  'toString()': (m, self: JavaObject) =>
    `${binaryName(typeOf(m, self))}@${(hashOf(m, self) >>> 0).toString(16)}`,
};

export const OBJECT_HELPERS: Natives = {
  'equals(Object,Object)': (m, a: Reference, b: Reference) =>
    a === b || (a !== null && equals(m, a, b)),
  'hashCode(Object)': hashOf,
  'hash(Object[])': (m, items: Reference) => (items ? hashOfAll(m, items.cells) : 0),
  'toString(Object)': stringOf,
  'isNull(Object)': (_, object: Reference) => object === null,
  'nonNull(Object)': (_, object: Reference) => object !== null,
  'requireNonNull(Object)': (m, object: Reference) =>
    object ?? m.raise('NullPointerException', null),
  'requireNonNull(Object,String)': (m, object: Reference, message: JavaString | null) =>
    object ?? m.raise('NullPointerException', message?.text ?? null),
};

export const CLASSES: Natives = {
  'getName()': (m, { of }: JavaClass) => m.heap.intern(binaryName(of)),
  'getSimpleName()': (m, { of }: JavaClass) =>
    show(of) === binaryName(of)
      ? m.heap.intern(show(of))
      : m.heap.once(CLASSES, of, () => m.heap.string(show(of))),
  'toString()': (_, { of }: JavaClass) =>
    `${of.kind === 'class' && of.info.isInterface ? 'interface' : 'class'} ${binaryName(of)}`,
};

function build(self: Throwable, message: JavaString | null, cause: Reference): undefined {
  self.message = message;
  self.cause = cause?.info.isA(libraryClass('Throwable')) ? (cause as Throwable) : null;
}

export const THROWABLES: Natives = {
  'new()': () => undefined,
  'new(String)': (_, self: Throwable, message: JavaString | null) => build(self, message, null),
  'new(String,Throwable)': (_, self: Throwable, message: JavaString | null, cause: Reference) =>
    build(self, message, cause),
  'new(Throwable)': (m, self: Throwable, cause: Reference) =>
    build(self, cause && stringOf(m, cause), cause),
  'new(Object)': (m, self: Throwable, detail: Reference) =>
    build(self, stringOf(m, detail), detail),
  'getMessage()': (m, { message, info }: Throwable) =>
    message === undefined ? m.lack('message', info.name) : message,
  'getLocalizedMessage()': (m, self: Throwable) => send(m, self, 'Throwable', 'getMessage'),
  'getCause()': (m, { info, cause }: Throwable) =>
    info === libraryClass('NoClassDefFoundError')
      ? m.lack('library', 'NoClassDefFoundError.getCause()')
      : cause,
  'toString()'(m, self: Throwable) {
    const message = send(m, self, 'Throwable', 'getLocalizedMessage') as JavaString | null;
    return message ? `${self.info.fullName}: ${message.text}` : m.heap.intern(self.info.fullName);
  },
};
