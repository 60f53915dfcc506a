import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './lists.js';

/** Any function like `Math.random`: it returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** All that is needed to carry on a sequence of draws later. */
export type RandomState = readonly number[];

export const MAX_SEED = 2 ** 31 - 1;

/** A source of chance that can be saved and resumed. */
export interface Dice {
  readonly random: Random;
  state(): RandomState;
}

export function diceFromState(state: RandomState): Dice {
  const generator = xoroshiro128plusFromState(state);
  return { random: () => uniformFloat64(generator), state: () => generator.getState() };
}

/** The same seed gives the same draws in every release. */
export function diceFromSeed(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  generator.jump(); // Without this, neighbouring seeds begin with similar draws.
  return diceFromState(generator.getState());
}

/** A whole number drawn uniformly from `low` to `high`, both included. */
export function randomInt(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

export function coinFlip(random: Random): boolean {
  return random() < 0.5;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return itemAt(items, randomInt(random, 0, items.length - 1));
}

/** A copy of `items` in a uniformly random order. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInt(random, 0, last);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}
