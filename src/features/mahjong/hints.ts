import type { Caller } from '../../classroom/caller.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { SharedGame } from './shared-game.js';
import { forbidInTournament, type BoardKey, type Boards } from './boards.js';
import type { Advice, Puzzle } from './rules/advice.js';

/** Thinks about a board away from the main thread. */
export interface Solver {
  advise(puzzle: Puzzle): Promise<Advice>;
  close(): Promise<void>;
}

export interface Hint {
  readonly game: SharedGame;
  readonly advice: Advice;
}

/** A hint, with the ways out that are open to whoever asked for it. */
export interface ConfirmedHint extends Hint {
  readonly mayShuffle: boolean;
  readonly mayGoBack: boolean;
}

/** A hint takes three steps, so that the slow one stays outside any transaction. */
export class Hints {
  constructor(
    private readonly boards: Boards,
    private readonly solver: Solver,
  ) {}

  boardToStudy(caller: Caller, key?: BoardKey): SharedGame {
    const game = this.boards.loadUnfinished(caller, key);
    forbidInTournament(game, 'hints');
    return game;
  }

  async study(game: SharedGame): Promise<Hint> {
    return { game, advice: await this.solver.advise(game.puzzle) };
  }

  /** @throws Refusal if somebody moved while the solver was thinking. */
  confirm(caller: Caller, { game, advice }: Hint): ConfirmedHint {
    const { id, version } = game.record;
    if (this.boards.load(caller, { board: id }).record.version !== version) {
      throw new Refusal('mahjong-hint-overtaken');
    }
    if (advice.kind === 'take') this.boards.noteHint(caller, game, advice.pair);
    return {
      game,
      advice,
      mayShuffle: this.boards.mayControl(caller, game),
      mayGoBack: advice.kind === 'lost' && this.boards.mayUndo(caller, game, advice.pairsBack),
    };
  }
}
