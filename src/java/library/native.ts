import type { Machine } from '../run/machine.js';
import type { Value } from '../run/values.js';

/**
 * The body of a method of the library. It takes the object, unless it is static, and then the
 * arguments. A string that it returns becomes a new `String`.
 */
export type Native = (machine: Machine, ...args: never[]) => Value | string | undefined;

/** The bodies of one class, by signature, as in `indexOf(String,int)`. A constructor is `new(…)`. */
export type Natives = Readonly<Record<string, Native>>;

/** Joins the tables for each of several overloads. */
export function forEach<T>(items: readonly T[], natives: (item: T) => Natives): Natives {
  return Object.fromEntries(items.flatMap((item) => Object.entries(natives(item))));
}
