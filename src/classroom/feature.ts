import type { Database } from '../platform/database/database.js';
import type { Actions } from '../platform/discord/actions.js';
import type { Buttons } from '../platform/discord/handler.js';
import type { Log } from '../platform/log.js';
import type { Classroom } from './classroom.js';
import type { Hooks } from './hooks.js';
import type { Holding } from './store/personal-data-store.js';

/** What a feature is opened with. */
export interface FeatureContext {
  /** For the feature's own store. The linter keeps its SQL to its own tables. */
  readonly db: Database;
  readonly classroom: Classroom;
  readonly log: Log;
  /** Where the operator has published the privacy statement. */
  readonly privacyUrl?: string | undefined;
}

/** A game, or any other part of the bot that has a folder of its own. `Parts` are its use cases. */
export interface Feature<Parts = unknown, Defined extends Actions = Actions> extends Hooks<Parts> {
  readonly actions: Defined;
  readonly buttons: Buttons<Defined, Parts>;
  readonly personalData?: readonly Holding[];
  open(context: FeatureContext): Parts;
}

/** Any feature, whatever its use cases and actions are. */
export type AnyFeature = Omit<Feature, 'buttons'> & { readonly buttons: object };
