import type { Advice, Puzzle } from '../../domain/mahjong/advice.js';
import { Refusal } from '../../domain/refusal.js';
import type { Caller } from '../classroom/caller.js';
import { forbidInTournament, type BoardKey, type Parlour } from './parlour.js';
import type { Sitting } from './sitting.js';

/** Thinks about a board away from the main thread. */
export interface Solver {
  advise(puzzle: Puzzle): Promise<Advice>;
  close(): Promise<void>;
}

export interface Hint {
  readonly sitting: Sitting;
  readonly advice: Advice;
}

/** A hint takes three steps, so that the slow one stays outside any transaction. */
export class Hints {
  constructor(
    private readonly parlour: Parlour,
    private readonly solver: Solver,
  ) {}

  boardToStudy(caller: Caller, key?: BoardKey): Sitting {
    const sitting = this.parlour.loadUnfinished(caller, key);
    forbidInTournament(sitting, 'hints');
    return sitting;
  }

  async study(sitting: Sitting): Promise<Hint> {
    return { sitting, advice: await this.solver.advise(sitting.puzzle) };
  }

  /** @throws Refusal if somebody moved while the solver was thinking. */
  confirm(caller: Caller, hint: Hint): Hint {
    const { id, version } = hint.sitting.record;
    if (this.parlour.load(caller, { board: id }).record.version === version) return hint;
    throw new Refusal('Someone moved while the hint was being worked out. Ask for another.');
  }
}
