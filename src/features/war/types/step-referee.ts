// A war's step is synchronous, so its attacks run on the main thread, a few milliseconds at a time.
// A step that must wait, for a parsed class or for its next turn, is undone and tried again.
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { javaJobsIn } from '../../../classroom/java/thread.js';
import type { Unit } from '../../../java/parse/syntax.js';
import { ServerBusy } from '../../../platform/discord/application.js';
import type { CreatureClass } from './creature-class.js';
import type { Fighter, Referee, Ruling } from './ruling.js';

export const inEngine = javaJobsIn<typeof import('./engine/jobs.js')>(
  'features/war/types/engine/jobs',
);

const TURN_MS = 8;
const MOST_PARSED = 500;
/** Discord takes no reply to an interaction that is older. */
const LONGEST_RUN_MS = 15 * 60_000;

/** Parsing is the thread's, so the main thread never loads the parser. */
const parsed = new LRUCache<string, { unit: Unit | null }, CreatureClass>({
  max: MOST_PARSED,
  ignoreFetchAbort: true,
  fetchMethod: async (_id, _stale, { context }) => ({
    unit: await inEngine('syntaxOf', context.code),
  }),
});

function parsedClass(javaClass: CreatureClass): Unit | null {
  const known = parsed.get(javaClass.id);
  if (known) return known.unit;
  throw new ServerBusy(async () => void (await parsed.fetch(javaClass.id, { context: javaClass })));
}

let engine: Referee | undefined;
let loading: Promise<void> | undefined;

async function loadEngine(): Promise<void> {
  const [{ JavaReferee }, plain, hunting] = await Promise.all([
    import('./engine/referee.js'),
    inEngine('givenSyntax', false),
    inEngine('givenSyntax', true),
  ]);
  engine = new JavaReferee({
    given: (goblinsHunt) => (goblinsHunt ? hunting : plain),
    of: parsedClass,
  });
}

function loadedEngine(): Referee {
  if (engine) return engine;
  throw new ServerBusy(() => (loading ??= loadEngine().finally(() => (loading = undefined))));
}

/** The rulings of each interaction that was interrupted, so that its next try gets further. */
const interrupted = new LRUCache<string, Map<string, Ruling>>({
  ttl: LONGEST_RUN_MS,
  ttlAutopurge: true,
});

function keyOf({ javaClass, ...rest }: Fighter): string {
  return JSON.stringify([javaClass?.id, rest]);
}

/** Runs one try of a step. @throws ServerBusy if it must be tried again. */
export function withReferee<Result>(
  interactionId: string,
  step: (referee: Referee) => Result,
): Result {
  const rulings = interrupted.get(interactionId) ?? new Map<string, Ruling>();
  interrupted.delete(interactionId);
  let spent = 0;
  const rule: Referee['rule'] = (attacker, victim, goblinsHunt) => {
    const key = keyOf(attacker) + keyOf(victim) + String(goblinsHunt);
    let ruling = rulings.get(key);
    if (ruling) return ruling;
    if (spent > TURN_MS) throw new ServerBusy(() => setImmediate());
    const start = performance.now();
    rulings.set(key, (ruling = loadedEngine().rule(attacker, victim, goblinsHunt)));
    spent += performance.now() - start;
    return ruling;
  };
  try {
    return step({ rule, describe: (creature) => loadedEngine().describe(creature) });
  } catch (error) {
    if (error instanceof ServerBusy) interrupted.set(interactionId, rulings);
    throw error;
  }
}
