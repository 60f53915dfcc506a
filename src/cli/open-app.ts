import { randomFillSync } from 'node:crypto';
import { App, type AppParts } from '../app/app.js';
import type { Log } from '../bot/log.js';
import { diceFromState, type Dice } from '../domain/random.js';
import { SolverThread } from '../solver/solver-thread.js';
import { openDatabase } from '../store/open.js';
import { Store } from '../store/store.js';
import { loadContent } from '../tables/content.js';
import { loadLayouts } from '../tables/layouts.js';

function unpredictableDice(): Dice {
  return diceFromState([...randomFillSync(new Int32Array(4))]);
}

/** Puts the app together on the database at `path`. */
export function openApp(path: string, log: Log, parts: Partial<AppParts> = {}): App {
  return new App({
    content: parts.content ?? { ...loadContent(), layouts: loadLayouts() },
    store: parts.store ?? new Store(openDatabase(path)),
    newDice: parts.newDice ?? unpredictableDice,
    solver:
      parts.solver ??
      new SolverThread({ onFault: (err) => log.error({ err }, 'The solver failed') }),
  });
}
