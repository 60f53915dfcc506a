import { randomFillSync } from 'node:crypto';
import { App } from '../app/app.js';
import { diceFromState, type Dice } from '../domain/random.js';
import { openDatabase } from '../store/open.js';
import { Store } from '../store/store.js';
import { loadContent } from '../tables/content.js';

function unpredictableDice(): Dice {
  return diceFromState([...randomFillSync(new Int32Array(4))]);
}

/** Puts the app together on the database at `path`. */
export function openApp(path: string, newDice = unpredictableDice): App {
  const content = loadContent();
  return new App({ store: new Store(openDatabase(path)), content, newDice });
}
