// `Random`, with the sequence that its documentation fixes for every seed.
import type { Machine } from '../run/machine.js';
import { JavaObject } from '../run/values.js';
import { toLong } from './arithmetic.js';
import { libraryClass } from './jdk.js';
import type { Natives } from './native.js';

const MULTIPLIER = 0x5deece66dn;
const MAX_INT = 2 ** 31 - 1;

class Random extends JavaObject {
  private state = 0n;

  constructor(seed: bigint) {
    super(libraryClass('Random').type);
    this.seed(seed);
  }

  seed(seed: bigint): undefined {
    this.state = BigInt.asUintN(48, seed ^ MULTIPLIER);
  }

  next(bits: number): number {
    this.state = BigInt.asUintN(48, this.state * MULTIPLIER + 11n);
    return Number(this.state >> BigInt(48 - bits)) | 0;
  }

  nextLong(): bigint {
    return toLong((BigInt(this.next(32)) << 32n) + BigInt(this.next(32)));
  }

  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  /** Draws again whenever a draw falls in the last, incomplete run of `count` numbers. */
  below(count: number): number {
    for (;;) {
      const drawn = this.next(31);
      if (drawn - (drawn % count) + count - 1 <= MAX_INT) return drawn % count;
    }
  }
}

const isPowerOfTwo = (count: number): boolean => (count & (count - 1)) === 0;

/** Where all the unseeded chance of a run comes from. */
export function chanceOf({ heap, setup }: Machine): Random {
  return heap.once(
    Random,
    null,
    () => new Random(toLong(BigInt(setup.seed) * 0x9e3779b97f4a7c15n) >> 16n),
  );
}

export const RANDOMS: Natives = {
  'new()': (m) => new Random(chanceOf(m).nextLong()),
  'new(long)': (_, _self: JavaObject, seed: bigint) => new Random(seed),
  'setSeed(long)': (_, self: Random, seed: bigint) => self.seed(seed),
  'nextInt()': (_, self: Random) => self.next(32),
  'nextInt(int)'(m, self: Random, bound: number) {
    if (bound <= 0) m.raise('IllegalArgumentException', 'bound must be positive');
    return isPowerOfTwo(bound) ? Math.floor((bound * self.next(31)) / 2 ** 31) : self.below(bound);
  },
  'nextInt(int,int)'(m, self: Random, origin: number, bound: number) {
    const count = bound - origin;
    if (count <= 0) m.raise('IllegalArgumentException', 'bound must be greater than origin');
    if (isPowerOfTwo(count)) return origin + (self.next(32) & (count - 1));
    if (count <= MAX_INT) return origin + self.below(count);
    for (;;) {
      const drawn = self.next(32);
      if (drawn >= origin && drawn < bound) return drawn;
    }
  },
  'nextLong()': (_, self: Random) => self.nextLong(),
  'nextDouble()': (_, self: Random) => self.nextDouble(),
  'nextBoolean()': (_, self: Random) => self.next(1) !== 0,
};
