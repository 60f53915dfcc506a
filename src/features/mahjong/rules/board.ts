import { sum } from 'es-toolkit/math';
import { groupBy, itemAt } from '../../../platform/lists.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { facePhrase } from '../faces/face-phrases.js';
import { faceWithId, type Face } from '../faces/faces.js';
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
  readonly state: 'free' | 'covered' | 'between-tiles';
}

/** Whether these two tiles are among the pairs, in either order. */
export function hasPair(pairs: readonly Pair[], [first, second]: Pair): boolean {
  return pairs.some((pair) => pair.includes(first) && pair.includes(second));
}

/** In the order of a set, which keeps each suit together and tiles that match side by side. */
export function byFace(tiles: readonly BoardTile[]): BoardTile[] {
  return tiles.toSorted((a, b) => a.face.id - b.face.id || a.id - b.id);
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
      const state = isFree ? 'free' : isCovered ? 'covered' : 'between-tiles';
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
    if (first === second) throw new Refusal('mahjong-same-tile', { label: first.label });
    if (first.face.tile.matches(second.face.tile)) return;
    throw new Refusal('mahjong-pair-differs', {
      first: first.label,
      firstName: facePhrase(first.face),
      second: second.label,
      secondName: facePhrase(second.face),
    });
  }

  #freeTile(id: number): BoardTile {
    const tile = this.tiles.find((each) => each.id === id);
    if (!tile) throw new Refusal('mahjong-tile-taken', { label: labelOf(id) });
    if (tile.state === 'covered') {
      throw new Refusal('mahjong-tile-covered', { label: tile.label });
    }
    if (tile.state === 'between-tiles') {
      throw new Refusal('mahjong-tile-between', { label: tile.label, name: facePhrase(tile.face) });
    }
    return tile;
  }
}
