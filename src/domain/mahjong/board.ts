import { groupBy, itemAt, sum } from '../lists.js';
import { Refusal } from '../refusal.js';
import { faceWithId, type Face } from '../tiles/faces.js';
import type { Layout, Place } from './layout.js';
import { pileUp } from './pile.js';

/** A tile of one game. Its id, and so its label, stays with it even through a shuffle. */
export interface Piece {
  readonly id: number;
  /** The id of its face. */
  readonly face: number;
  /** An index into its layout's places. */
  readonly place: number;
}

/** The ids of two tiles. */
export type Pair = readonly [number, number];

/** Without I and O, which look like digits, and E, S, W and N, which are on the winds. */
const LETTERS = [...'ABCDFGHJKLMPQRTUVXYZ'];
const UNFIT_FOR_CLASS = ['AF', 'BJ', 'CP', 'FK', 'FU'];
const LABELS = ['', ...LETTERS]
  .flatMap((first) => LETTERS.map((second) => first + second))
  .filter((label) => !UNFIT_FOR_CLASS.includes(label));

export function labelOf(id: number): string {
  return itemAt(LABELS, id);
}

/** A tile as it lies on the board. */
export interface BoardTile extends Place {
  readonly id: number;
  readonly label: string;
  readonly face: Face;
  readonly state: 'free' | 'covered' | 'hemmed-in';
}

export function without(pieces: readonly Piece[], pairs: readonly Pair[]): Piece[] {
  const taken = new Set(pairs.flat());
  return pieces.filter(({ id }) => !taken.has(id));
}

/** The tiles that are left, and what may be done with them. */
export class Board {
  readonly tiles: readonly BoardTile[];
  readonly free: readonly BoardTile[];

  constructor(
    readonly layout: Layout,
    readonly pieces: readonly Piece[],
  ) {
    const slots = pileUp(
      layout,
      pieces.map(({ place }) => place),
    );
    this.tiles = pieces.map(({ id, face, place }, index) => {
      const { isFree, isCovered } = itemAt(slots, index);
      const { x, y, layer } = itemAt(layout.places, place);
      const state = isFree ? 'free' : isCovered ? 'covered' : 'hemmed-in';
      return { id, label: labelOf(id), face: faceWithId(face), state, x, y, layer };
    });
    this.free = this.tiles.filter(({ state }) => state === 'free');
  }

  /** How many different pairs could be taken now. */
  get openPairs(): number {
    const groups = [...groupBy(this.free, ({ face }) => face.kind).values()];
    return sum(groups.map(({ length }) => (length * (length - 1)) / 2));
  }

  get isClear(): boolean {
    return this.tiles.length === 0;
  }

  get isStuck(): boolean {
    return !this.isClear && this.openPairs === 0;
  }

  /** @throws Refusal that says why this pair cannot be taken. It never names a covered face. */
  check([firstId, secondId]: Pair): void {
    const [first, second] = [this.#freeTile(firstId), this.#freeTile(secondId)];
    if (first === second)
      throw new Refusal(`That is ${first.label} twice. Pick two different tiles.`);
    if (first.face.tile.matches(second.face.tile)) return;
    throw new Refusal(
      `No match: ${first.label} is ${first.face.name} and ${second.label} is ${second.face.name}. Pick two alike, any two flowers or any two seasons.`,
    );
  }

  #freeTile(id: number): BoardTile {
    const tile = this.tiles.find((each) => each.id === id);
    if (!tile)
      throw new Refusal(`${labelOf(id)} is gone already. See what is left with /mahjong board.`);
    if (tile.state === 'covered') {
      throw new Refusal(
        `${tile.label} is covered by a higher tile. Pick white tiles, which are free.`,
      );
    }
    if (tile.state === 'hemmed-in') {
      throw new Refusal(
        `${tile.label} (${tile.face.name}) is hemmed in: it needs its left or its right side open. Pick white tiles, which are free.`,
      );
    }
    return tile;
  }
}
