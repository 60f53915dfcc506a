import type { Database } from '../../../platform/database/database.js';
import { ClassStore } from './class-store.js';
import { CreatureStore } from './creature-store.js';
import { MoveStore } from './move-store.js';
import { PredictionStore } from './prediction-store.js';
import { WarStore } from './war-store.js';

/** The war's own tables. */
export class WarStores {
  readonly wars: WarStore;
  readonly creatures: CreatureStore;
  readonly classes: ClassStore;
  readonly moves: MoveStore;
  readonly predictions: PredictionStore;

  constructor(db: Database) {
    this.wars = new WarStore(db);
    this.creatures = new CreatureStore(db);
    this.classes = new ClassStore(db);
    this.moves = new MoveStore(db);
    this.predictions = new PredictionStore(db);
  }
}
