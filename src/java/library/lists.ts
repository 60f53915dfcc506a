// `ArrayList`, the lists of `List.of` and `Arrays.asList`, and their iterators.
import { checkIndex, checkStore } from '../run/checks.js';
import { OBJECT_CELLS } from '../run/heap.js';
import type { Machine } from '../run/machine.js';
import { JavaObject, type Value } from '../run/values.js';
import { libraryClass } from './jdk.js';
import { forEach, type Natives } from './native.js';
import { equals, hashOfAll, joined, textOf, type Reference } from './objects.js';

export class List extends JavaObject {
  /** The JDK's `modCount`: how often its size has been changed. */
  changes = 0;

  constructor(
    /** A `view` shares the elements of an array, and so has a fixed size. */
    readonly kind: 'growing' | 'immutable' | 'view',
    items: Value[],
    readonly array: JavaObject | null = null,
  ) {
    super(libraryClass(kind === 'growing' ? 'ArrayList' : 'AbstractList').type, items);
  }
}

class Iterator extends JavaObject {
  private position = 0;
  private canRemove = false;
  private changes: number;

  constructor(private readonly list: List) {
    super(libraryClass('Iterator').type);
    this.changes = list.changes;
  }

  /** It checks nothing, so a loop that removes the last but one element ends early and in silence. */
  get hasNext(): boolean {
    return this.position !== this.list.cells.length;
  }

  next(m: Machine): Value {
    this.checkUnchanged(m);
    if (this.position >= this.list.cells.length) m.raise('NoSuchElementException', null);
    this.canRemove = true;
    return this.list.cells[this.position++] ?? null;
  }

  remove(m: Machine): undefined {
    const { kind } = this.list;
    if (kind !== 'growing')
      m.raise('UnsupportedOperationException', kind === 'view' ? 'remove' : null);
    if (!this.canRemove) m.raise('IllegalStateException', null);
    this.checkUnchanged(m);
    removeAt(m, this.list, --this.position);
    this.changes = this.list.changes;
    this.canRemove = false;
  }

  private checkUnchanged(m: Machine): void {
    if (this.changes !== this.list.changes) m.raise('ConcurrentModificationException', null);
  }
}

/** @param changesSize False if the call would leave a view as it is, which it then allows. */
function allowChange(m: Machine, { kind }: List, changesSize = true): void {
  if (kind === 'immutable' || (kind === 'view' && changesSize))
    m.raise('UnsupportedOperationException', null);
}

function elementAt(m: Machine, { kind, cells }: List, index: number): Value {
  const { length } = cells;
  if (kind === 'immutable' && (length === 1 || length === 2) && !(index in cells)) {
    m.raise('IndexOutOfBoundsException', `Index: ${index} Size: ${length}`);
  }
  checkIndex(m, index, length, kind === 'growing' ? 'IndexOutOfBoundsException' : undefined);
  return cells[index] ?? null;
}

function insert(m: Machine, self: List, index: number, items: readonly Value[]): boolean {
  const { cells } = self;
  allowChange(m, self, items.length > 0);
  if (index < 0 || index > cells.length)
    m.raise('IndexOutOfBoundsException', `Index: ${index}, Size: ${cells.length}`);
  m.meter.allocate(items.length);
  m.meter.work(cells.length - index);
  for (const item of [...items, ...cells.splice(index)]) cells.push(item);
  if (self.kind === 'growing') self.changes++;
  return items.length > 0;
}

function removeAt(m: Machine, self: List, index: number): Value {
  allowChange(m, self);
  const item = elementAt(m, self, index);
  m.meter.work((self.cells.length - index) / 8);
  m.rules.removeAt(self.cells, index);
  self.changes++;
  return item;
}

/** Runs something that calls the program's `equals` or `hashCode`, which could change the list. */
function undisturbed<T>(m: Machine, self: List, action: () => T): T {
  const { changes } = self;
  const result = action();
  return self.changes === changes ? result : m.lack('library', 'ConcurrentModificationException');
}

function indexOf(
  m: Machine,
  self: List,
  wanted: Reference,
  find: 'findIndex' | 'findLastIndex' = 'findIndex',
): number {
  if (self.kind === 'immutable') m.follow(wanted);
  if (!wanted) m.meter.work(self.cells.length);
  return undisturbed(m, self, () => self.cells[find]((item) => equals(m, wanted, item ?? null)));
}

function* walk(m: Machine, list: List): Generator<Value> {
  for (const iterator = new Iterator(list); iterator.hasNext;) yield iterator.next(m);
}

function copyOf(m: Machine, kind: List['kind'], items: readonly Value[]): List {
  m.meter.allocate(OBJECT_CELLS + items.length);
  return new List(kind, [...items]);
}

function immutable(m: Machine, items: readonly Value[]): List {
  if (items.length === 0) return m.heap.once(List, null, () => new List('immutable', []));
  return copyOf(
    m,
    'immutable',
    items.map((item) => m.follow(item)),
  );
}

export const LISTS: Natives = {
  'new()': () => new List('growing', []),
  'new(int)'(m, _self: JavaObject, room: number) {
    if (room < 0) m.raise('IllegalArgumentException', `Illegal Capacity: ${room}`);
    m.meter.allocate(room);
    return new List('growing', []);
  },
  'new(Collection)': (m, _self: JavaObject, other: Reference) =>
    copyOf(m, 'growing', m.follow(other).cells),
  'of(Object[])': (m, items: Reference) => immutable(m, m.follow(items).cells),
  ...forEach([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], (count) => ({
    [`of(${Array(count).fill('Object').join()})`]: (m, ...items: Value[]) => immutable(m, items),
  })),

  'size()': (_, { cells }: List) => cells.length,
  'isEmpty()': (_, { cells }: List) => cells.length === 0,
  'get(int)': elementAt,
  'contains(Object)': (m, self: List, wanted: Reference) => indexOf(m, self, wanted) >= 0,
  'indexOf(Object)': indexOf,
  'lastIndexOf(Object)': (m, self: List, wanted: Reference) =>
    indexOf(m, self, wanted, 'findLastIndex'),
  'iterator()'(m, self: List) {
    m.meter.allocate(OBJECT_CELLS);
    return new Iterator(self);
  },

  'set(int,Object)'(m, self: List, index: number, item: Value) {
    allowChange(m, self, false);
    const before = elementAt(m, self, index);
    if (self.array) checkStore(m, self.array, item);
    self.cells[index] = item;
    return before;
  },
  'add(Object)': (m, self: List, item: Value) => insert(m, self, self.cells.length, [item]),
  'add(int,Object)': (m, self: List, index: number, item: Value) =>
    void insert(m, self, index, [item]),
  'addAll(Collection)'(m, self: List, other: Reference) {
    allowChange(m, self, false);
    return insert(m, self, self.cells.length, m.follow(other).cells);
  },
  'remove(int)': removeAt,
  'remove(Object)'(m, self: List, wanted: Reference) {
    allowChange(m, self, false);
    const index = indexOf(m, self, wanted);
    if (index >= 0 && self.kind === 'view') new Iterator(self).remove(m);
    if (index >= 0) removeAt(m, self, index);
    return index >= 0;
  },
  'clear()'(m, self: List) {
    allowChange(m, self, self.cells.length > 0);
    self.cells.length = 0;
    return void (self.kind === 'growing' && self.changes++);
  },

  'equals(Object)'(m, self: List, other: Reference) {
    if (self === other || !(other instanceof List)) return self === other;
    const [mine, theirs] = [self.cells, other.cells];
    // Only two `ArrayList`s compare their sizes before their elements.
    if (self.kind === 'growing' && other.kind === 'growing' && mine.length !== theirs.length)
      return false;
    m.meter.work(mine.length);
    const isEqualAt = (item: Value, index: number): boolean =>
      index < theirs.length &&
      ((self.kind !== 'view' && item === theirs[index]) || equals(m, item, theirs[index] ?? null));
    return (
      undisturbed(m, self, () => undisturbed(m, other, () => mine.every(isEqualAt))) &&
      mine.length === theirs.length
    );
  },
  'hashCode()': (m, self: List) => undisturbed(m, self, () => hashOfAll(m, self.cells)),
  'toString()'(m, self: List) {
    if (self.cells.length === 0) return m.heap.intern('[]');
    return `[${joined(m, walk(m, self), ', ', (item) => (item === self ? '(this Collection)' : textOf(m, item)))}]`;
  },
};

export const ITERATORS: Natives = {
  'hasNext()': (_, self: Iterator) => self.hasNext,
  'next()': (m, self: Iterator) => self.next(m),
  'remove()': (m, self: Iterator) => self.remove(m),
};
