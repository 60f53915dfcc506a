// The everyday methods of `Arrays`.
import {
  BOOLEAN,
  CHAR,
  DOUBLE,
  INT,
  LONG,
  show,
  type ArrayType,
  type Type,
} from '../check/model.js';
import { checkStore } from '../run/checks.js';
import { OBJECT_CELLS } from '../run/heap.js';
import type { Machine } from '../run/machine.js';
import { defaultOf, type Value } from '../run/values.js';
import type { Scalar } from './arithmetic.js';
import { compare } from './boxes.js';
import { OBJECT } from './jdk.js';
import { List } from './lists.js';
import { forEach, type Natives } from './native.js';
import { equals, joined, textOf, type Reference } from './objects.js';

function areEqual(m: Machine, type: Type, a: Reference, b: Reference): boolean {
  if (a === b || !a || !b || a.cells.length !== b.cells.length) return a === b;
  m.meter.work(a.cells.length);
  return a.cells.every((item, index) => {
    const other = b.cells[index] ?? null;
    return Object.is(item, other) || (type === OBJECT && equals(m, item, other));
  });
}

export const ARRAYS: Natives = {
  ...forEach([INT, LONG, DOUBLE, CHAR, BOOLEAN, OBJECT], (type) => {
    const name = show(type);
    return {
      [`toString(${name}[])`](m, array: Reference) {
        if (!array?.cells.length) return m.heap.intern(array ? '[]' : 'null');
        return `[${joined(m, array.cells, ', ', (item) => textOf(m, item, type))}]`;
      },
      [`equals(${name}[],${name}[])`]: (m, a: Reference, b: Reference) => areEqual(m, type, a, b),
      [`fill(${name}[],${name})`](m, reference: Reference, value: Value) {
        const array = m.follow(reference);
        if (array.cells.length > 0) checkStore(m, array, value);
        m.meter.work(array.cells.length);
        return void array.cells.fill(value);
      },
      [`copyOf(${name}[],int)`](m, reference: Reference, length: number) {
        if (type === OBJECT) m.follow(reference);
        if (length < 0) m.raise('NegativeArraySizeException', String(length));
        const array = m.follow(reference);
        return m.heap.array(
          array.type as ArrayType,
          length,
          (index) => array.cells[index] ?? defaultOf(type),
        );
      },
    };
  }),
  ...forEach([INT, LONG, DOUBLE, CHAR], (type) => ({
    [`sort(${show(type)}[])`](m, array: Reference) {
      const { cells } = m.follow(array);
      m.meter.work(2 * cells.length * Math.log2(cells.length + 1));
      return void cells.sort((a, b) => compare(type, a as Scalar, b as Scalar));
    },
  })),
  'asList(Object[])'(m, reference: Reference) {
    const array = m.follow(reference);
    m.meter.allocate(OBJECT_CELLS);
    return new List('view', array.cells, array);
  },
};
