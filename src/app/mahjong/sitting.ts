import { groupBy, itemAt } from '../../domain/lists.js';
import type { Puzzle } from '../../domain/mahjong/advice.js';
import { Board, without, type Piece } from '../../domain/mahjong/board.js';
import type { Layout } from '../../domain/mahjong/layout.js';
import { faceWithId, type Face } from '../../domain/tiles/faces.js';
import type { BoardRecord, Step } from '../../store/board-store.js';

/** A channel's game as it stands: its deal, with the steps that are in force played out. */
export class Sitting {
  readonly dealt: readonly Piece[];
  readonly played: readonly Step[];
  /** The step that redo would bring back. */
  readonly undone: Step | undefined;
  readonly puzzle: Puzzle;
  readonly board: Board;

  constructor(
    readonly record: BoardRecord,
    steps: readonly Step[],
    layout: Layout,
  ) {
    this.dealt = record.faces.map((face, id) => ({ id, face, place: id }));
    this.played = steps.slice(0, record.cursor);
    this.undone = steps[record.cursor];
    const lastShuffle = this.played.findLastIndex(({ shuffled }) => shuffled);
    const start = this.played[lastShuffle]?.shuffled ?? this.dealt;
    const taken = this.played.slice(lastShuffle + 1).flatMap(({ pair }) => (pair ? [pair] : []));
    this.puzzle = { places: layout.places, start, taken };
    this.board = new Board(layout, without(start, taken));
  }

  get isTournament(): boolean {
    return this.record.number === null;
  }

  get removed(): Face[] {
    return this.played.flatMap(({ pair }) => pair ?? []).map((id) => this.faceOf(id));
  }

  /** How many pairs each member has taken, most first. */
  get pairsByMember(): [memberId: string | null, pairs: number][] {
    const pairs = this.played.filter(({ pair }) => pair);
    return [...groupBy(pairs, ({ memberId }) => memberId)]
      .map(([memberId, steps]): [string | null, number] => [memberId, steps.length])
      .sort((a, b) => b[1] - a[1]);
  }

  faceOf(id: number): Face {
    return faceWithId(itemAt(this.record.faces, id));
  }
}
