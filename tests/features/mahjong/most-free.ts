// Tiles leave a row only from its ends, so what is left of a row is always one stretch, and it
// includes every tile that is still covered. This searches all such positions, top layer first.
// They include every position of a real game, whatever its faces, and those after a shuffle.
import { range } from 'es-toolkit/math';
import type { Layout } from '../../../src/features/mahjong/rules/layout.js';

/** The unbroken rows of a layout, as indexes of places from left to right, highest first. */
function rowsOf({ places, reach }: Layout): number[][] {
  const rowFrom = (place: number): number[] => {
    return [place, ...reach[place].onRight.flatMap(rowFrom)];
  };
  return [...places.keys()]
    .filter((place) => reach[place].onLeft.length === 0)
    .map(rowFrom)
    .sort(([a], [b]) => places[a].y - places[b].y || places[b].layer - places[a].layer);
}

/** The most tiles that can ever be free at once. */
export function mostFree(layout: Layout): number {
  if (layout.places.some(({ y }) => y % 2 !== 0)) throw new Error('Rows must not overlap.');
  const rows = rowsOf(layout);
  const known = new Map<string, number>();
  const search = (index: number, covered: number[]): number => {
    if (index === rows.length) return 0;
    const key = `${index}:${covered.join()}`;
    const found = known.get(key);
    if (found !== undefined) return found;
    const row = rows[index];
    const stretches = row.flatMap((_, from) =>
      range(from + 1, row.length + 1).map((to) => row.slice(from, to)),
    );
    const counts = [[], ...stretches]
      .filter((left: number[]) =>
        row.every((place) => left.includes(place) || !covered.includes(place)),
      )
      .map((left: number[]) => {
        const ends = left.filter((_, at) => at === 0 || at === left.length - 1);
        const below = new Set([
          ...covered.filter((place) => !row.includes(place)),
          ...left.flatMap((place) => layout.reach[place].covers),
        ]);
        const free = ends.filter((place) => !covered.includes(place));
        return (
          free.length +
          search(
            index + 1,
            [...below].sort((a, b) => a - b),
          )
        );
      });
    known.set(key, Math.max(...counts));
    return Math.max(...counts);
  };
  return search(0, []);
}
