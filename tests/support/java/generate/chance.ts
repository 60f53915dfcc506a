import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export function seeded(seed: number) {
  const source = mersenne(seed);
  const between = (least: number, most: number) => uniformInt(source, least, most);
  return {
    between,
    pick: <T>(choices: readonly T[]) => choices[between(0, choices.length - 1)],
    percent: (share: number) => between(0, 9999) < share * 100,
    times: <T>(least: number, most: number, make: (index: number) => T) =>
      Array.from({ length: between(least, most) }, (_, index) => make(index)),
    shuffled: <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, place: between(0, 9999) }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}

export type Chance = ReturnType<typeof seeded>;
