// Every method of the library that the engine has a body for.
import { show, type Method } from '../check/model.js';
import { erased } from '../check/types.js';
import type { Machine } from '../run/machine.js';
import type { JavaObject, Value } from '../run/values.js';
import { ARRAYS } from './arrays.js';
import { BOOLEANS, CHARACTERS, DOUBLES, INTEGERS, LONGS } from './boxes.js';
import { BUILDERS } from './builders.js';
import { THROWABLE } from './jdk.js';
import { ITERATORS, LISTS } from './lists.js';
import { MATH } from './math.js';
import type { Native, Natives } from './native.js';
import { CLASSES, OBJECT_HELPERS, OBJECTS, THROWABLES } from './objects.js';
import { PRINT_STREAMS } from './printing.js';
import { RANDOMS } from './random.js';
import { STRINGS } from './strings.js';

export const NATIVES: Readonly<Record<string, Natives>> = {
  Object: OBJECTS,
  Objects: OBJECT_HELPERS,
  Class: CLASSES,
  Throwable: THROWABLES,
  String: STRINGS,
  StringBuilder: BUILDERS,
  CharSequence: { 'isEmpty()': (_, { cells }: JavaObject) => cells.length === 0 },
  PrintStream: PRINT_STREAMS,
  Math: MATH,
  Integer: INTEGERS,
  Long: LONGS,
  Double: DOUBLES,
  Character: CHARACTERS,
  Boolean: BOOLEANS,
  Iterable: LISTS,
  Collection: LISTS,
  List: LISTS,
  AbstractList: LISTS,
  ArrayList: LISTS,
  Iterator: ITERATORS,
  Arrays: ARRAYS,
  Random: RANDOMS,
};

/** The abstract methods that every class here has a body for. */
const DISPATCHED =
  /^(Comparable|CharSequence|Number)\.(compareTo|length|charAt|toString|(int|long|double)Value)$/;
/** These exceptions make a message of their own from a constructor's arguments. */
const OWN_MESSAGES = /^(IllegalFormat|MissingFormat|UnknownFormat|ExceptionInInitializer)/;

export function signatureOf({ kind, name, params }: Method): string {
  return `${kind === 'constructor' ? 'new' : name}(${params.map((type) => show(erased(type))).join()})`;
}

const found = new Map<Method, Native | undefined>();

function nativeOf(method: Method): Native | undefined {
  if (!found.has(method)) {
    const { owner, kind } = method;
    const isException =
      owner.isA(THROWABLE.info) && !(kind === 'constructor' && OWN_MESSAGES.test(owner.name));
    found.set(method, NATIVES[isException ? 'Throwable' : owner.name]?.[signatureOf(method)]);
  }
  return found.get(method);
}

export function isSupported(method: Method): boolean {
  return nativeOf(method) !== undefined || DISPATCHED.test(`${method.owner.name}.${method.name}`);
}

export function callLibrary(
  machine: Machine,
  method: Method,
  self: JavaObject | null,
  args: Value[],
): Value {
  const native =
    nativeOf(method) ?? machine.lack('library', `${method.owner.name}.${signatureOf(method)}`);
  const result = native(machine, ...((self ? [self, ...args] : args) as never[]));
  // A constructor gives the object that it was handed, unless it has made one of its own kind.
  if (result === undefined) return method.kind === 'constructor' ? self : null;
  return machine.rules.libraryResult(
    method,
    self,
    typeof result === 'string' ? machine.heap.string(result) : result,
  );
}
