// What Java checks while a program runs.
import { show, type ArrayType, type Type } from '../check/model.js';
import { erased, isSubtype } from '../check/types.js';
import type { Machine } from './machine.js';
import { binaryName, JavaObject, type Value } from './values.js';

export function checkIndex(
  machine: Machine,
  index: number,
  length: number,
  exception = 'ArrayIndexOutOfBoundsException',
): void {
  if (index < 0 || index >= length)
    machine.raise(exception, `Index ${index} out of bounds for length ${length}`);
}

/** Whether its real class is one that the JDK keeps to itself, as that of `List.of()` is. */
export function hasHiddenClass({ info }: JavaObject): boolean {
  return !info.at && info.flags.has('abstract');
}

/** An `Elf[]` can be held as a `MagicalCreature[]`, and still takes only elves. */
export function checkStore(machine: Machine, array: JavaObject, value: Value): void {
  if (!(value instanceof JavaObject) || isSubtype(value.type, (array.type as ArrayType).element))
    return;
  machine.raise('ArrayStoreException', hasHiddenClass(value) ? undefined : binaryName(value.type));
}

function homeOf(type: Type): string {
  if (type.kind === 'array') return homeOf(type.element);
  return type.kind === 'class' && type.info.at
    ? "unnamed module of loader 'app'"
    : "module java.base of loader 'bootstrap'";
}

export function checkCast(machine: Machine, object: JavaObject, to: Type): void {
  if (isSubtype(object.type, to)) return;
  const [a, b] = [binaryName(object.type), binaryName(to)];
  const [homeA, homeB] = [homeOf(object.type), homeOf(to)];
  const homes =
    homeA === homeB ? `${a} and ${b} are in ${homeA}` : `${a} is in ${homeA}; ${b} is in ${homeB}`;
  const message = `class ${a} cannot be cast to class ${b} (${homes})`;
  machine.raise('ClassCastException', hasHiddenClass(object) ? undefined : message);
}

/**
 * A raw type can put anything into a `List<String>`. Where Java then notices depends on what
 * `javac` makes of the line, which the engine does not follow.
 */
export function checkGenericValue(machine: Machine, object: JavaObject, to: Type): void {
  if (to.kind === 'class' && to.info.flags.has('intersection')) return;
  if (!isSubtype(object.type, erased(to)))
    machine.lack('generics', `(${show(to)}) ${show(object.type)}`);
}
