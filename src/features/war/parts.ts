import type { Classroom } from '../../classroom/classroom.js';
import type { FeatureContext } from '../../classroom/feature.js';
import { openArena, type ArenaParts } from './arena/parts.js';
import { WarHistory } from './history.js';
import { WarLifecycle } from './lifecycle.js';
import { Predictions } from './predictions.js';
import { Roster } from './roster.js';
import { WarStores } from './store/index.js';
import { CreatureTypes } from './types/creature-types.js';
import { Inventions } from './types/inventions.js';
import { WarGame } from './war-game.js';

/** The war's use cases. */
export interface WarParts {
  readonly classroom: Classroom;
  readonly game: WarGame;
  readonly history: WarHistory;
  readonly predictions: Predictions;
  readonly roster: Roster;
  readonly types: CreatureTypes;
  readonly inventions: Inventions;
  readonly lifecycle: WarLifecycle;
  readonly arena: ArenaParts;
}

export function openWar(context: FeatureContext): WarParts {
  const { db, classroom } = context;
  const store = new WarStores(db);
  const lifecycle = new WarLifecycle(store, classroom);
  const history = new WarHistory(store, classroom);
  const predictions = new Predictions(store, classroom);
  const game = new WarGame(store, classroom, lifecycle, history, predictions);
  const roster = new Roster(store, classroom, lifecycle, history);
  const types = new CreatureTypes(store, classroom, roster);
  const inventions = new Inventions(store, classroom, types);
  const arena = openArena(context);
  return { classroom, game, history, predictions, roster, types, inventions, lifecycle, arena };
}
