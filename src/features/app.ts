import { Classroom } from '../classroom/classroom.js';
import type { AnyFeature, FeatureContext } from '../classroom/feature.js';
import { guarded } from '../classroom/part-guard.js';
import { ClassroomStore } from '../classroom/store/index.js';
import type { Dice } from '../platform/dice.js';
import type { Application, BoundButton } from '../platform/discord/application.js';
import { CommandScopeStore } from '../platform/discord/command-scope-store.js';
import { FEATURES } from './index.js';

type Features = typeof FEATURES;

/** Each feature's use cases under its name, and what the bot needs to serve them. */
export type App = {
  readonly [Name in keyof Features]: ReturnType<Features[Name]['open']>;
} & Application & {
    readonly classroom: Classroom;
    close(): Promise<void>;
  };

export interface AppParts extends Omit<FeatureContext, 'classroom'> {
  readonly newDice: () => Dice;
  readonly features?: Features;
  /** Whether housekeeping makes the daily backup. */
  readonly hasBackups?: boolean;
}

/** Opens every feature on one classroom. */
export function createApp({ newDice, features = FEATURES, hasBackups, ...shared }: AppParts): App {
  const { db } = shared;
  const listed = Object.entries<AnyFeature>(features);
  const holdings = listed.flatMap(([, { personalData = [] }]) => personalData);
  const classroom = new Classroom(
    new ClassroomStore(db, holdings),
    newDice,
    shared.log,
    hasBackups,
  );
  const useCases: Record<string, unknown> = {};
  const buttons: [string, BoundButton][] = [];
  for (const [name, feature] of listed) {
    const parts = (useCases[name] = feature.open({ ...shared, classroom }));
    classroom.features.push({ feature, parts });
    buttons.push(...boundButtons(feature, parts, classroom));
  }
  const opened = useCases as Pick<App, keyof Features>;
  const { transactions, gate, housekeeping } = classroom;
  return {
    ...opened,
    classroom,
    transactions,
    gate,
    housekeeping,
    scheduledPosts: opened.today.posts,
    buttons: new Map(buttons),
    commandScopes: new CommandScopeStore(db),
    close: async () => {
      for (const { feature, parts } of classroom.features) await feature.close?.(parts);
      await classroom.close();
      db.close();
    },
  };
}

function boundButtons(
  feature: AnyFeature,
  parts: unknown,
  classroom: Classroom,
): [string, BoundButton][] {
  const handlers = Object.entries(feature.buttons) as [string, BoundButton['handler']][];
  return handlers.map(([action, handler]) => [
    action,
    {
      handler: guarded(handler, () => classroom),
      readers: feature.actions[action] ?? {},
      context: parts,
    },
  ]);
}
