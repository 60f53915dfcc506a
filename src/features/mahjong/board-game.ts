import { itemAt } from '../../platform/lists.js';
import { faceWithId, type Face } from './faces/faces.js';
import type { Puzzle } from './rules/advice.js';
import { Board, without, type Pair, type Piece } from './rules/board.js';
import type { Layout } from './rules/layout.js';

/** A pair that was taken, or the tiles as a shuffle left them. */
export interface Move {
  readonly pair: Pair | null;
  readonly shuffled?: readonly Piece[] | null;
}

/** A game as it stands, shared or solo: its deal, with its moves played out. */
export class BoardGame {
  readonly dealt: readonly Piece[];
  readonly puzzle: Puzzle;
  readonly board: Board;

  /** @param faces The face that was dealt to each of the layout's places. */
  constructor(layout: Layout, faces: readonly number[], moves: readonly Move[]) {
    this.dealt = faces.map((face, id) => ({ id, face, place: id }));
    const lastShuffle = moves.findLastIndex(({ shuffled }) => shuffled);
    const start = moves[lastShuffle]?.shuffled ?? this.dealt;
    const taken = moves.slice(lastShuffle + 1).flatMap(({ pair }) => (pair ? [pair] : []));
    this.puzzle = { places: layout.places, start, taken };
    this.board = new Board(layout, without(start, taken));
  }

  get removed(): Face[] {
    const left = new Set(this.board.pieces.map(({ id }) => id));
    return this.dealt.filter(({ id }) => !left.has(id)).map(({ face }) => faceWithId(face));
  }

  faceOf(id: number): Face {
    return faceWithId(itemAt(this.dealt, id).face);
  }
}
