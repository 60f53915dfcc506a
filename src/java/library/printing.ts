// `System.out`.
import type { Machine } from '../run/machine.js';
import type { JavaObject, JavaString, Value } from '../run/values.js';
import { format } from './format.js';

import type { Natives } from './native.js';
import { stringOf, type Reference } from './objects.js';
import { forEachPrintable } from './texts.js';

function printf(m: Machine, self: JavaObject, pattern: Reference, args: Reference): JavaObject {
  format(m, pattern, args, (piece) => m.print(piece));
  return self;
}

export const PRINT_STREAMS: Natives = {
  ...forEachPrintable((type, text) => ({
    [`print(${type})`]: (m, _self: JavaObject, value: Value) => void m.print(text(m, value)),
    [`println(${type})`]: (m, _self: JavaObject, value: Value) =>
      void m.print(`${text(m, value)}\n`),
  })),
  // Unlike `println`, it throws if `toString()` gives null.
  'print(Object)': (m, _self: JavaObject, object: Reference) =>
    void m.print(m.follow<JavaString>(stringOf(m, object)).text),
  'println()': (m) => void m.print('\n'),
  'printf(String,Object[])': printf,
  'format(String,Object[])': printf,
  'flush()': () => undefined,
};
