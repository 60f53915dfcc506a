/**
 * The item at an index that is known to exist. A negative index counts from the end.
 * @throws RangeError if it does not exist.
 */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`There is no item at index ${index}.`);
  return item;
}

/** The items that share each key. es-toolkit's would sort keys that are numbers, and so change deals. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** One page of a longer list. Pages are numbered from 1. */
export interface Page<T> {
  readonly items: readonly T[];
  readonly number: number;
  readonly pageCount: number;
  readonly total: number;
}

export interface PageRequest {
  readonly number: number;
  readonly size: number;
}

/** Loads one page. A page past the end gives the last, since a list can shrink under a button. */
export function loadPage<T>(
  total: number,
  wanted: PageRequest,
  load: (offset: number, limit: number) => readonly T[],
): Page<T> {
  const pageCount = Math.max(1, Math.ceil(total / wanted.size));
  const number = Math.min(Math.max(1, wanted.number), pageCount);
  return { items: load((number - 1) * wanted.size, wanted.size), number, pageCount, total };
}

export function pageOf<T>(items: readonly T[], wanted: PageRequest): Page<T> {
  return loadPage(items.length, wanted, (offset, limit) => items.slice(offset, offset + limit));
}
