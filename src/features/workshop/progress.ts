import { sumBy } from 'es-toolkit/math';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Paid } from '../../classroom/ledger.js';
import type { Verdict } from './judge/verdict.js';
import type { Way, WorkStore } from './store/work-store.js';
import type { Listed, Tasks } from './tasks/tasks.js';

/** For passing a task, and as many again for typing it. */
export const POINTS = 10;

const FAILURES_BEFORE_HINT = 3;

export interface Entry extends Listed {
  readonly isBegun: boolean;
  readonly passedBy: Way | null;
}

export interface Overview {
  readonly entries: readonly Entry[];
  /** The unfinished task that the member last worked on, or else the first that is not passed. */
  readonly next: Entry | undefined;
}

export function deservesHint({ failures }: { readonly failures: number }): boolean {
  return failures >= FAILURES_BEFORE_HINT;
}

/** What each member has done. */
export class Progress {
  constructor(
    private readonly work: WorkStore,
    private readonly tasks: Tasks,
    private readonly classroom: Classroom,
  ) {}

  of(caller: Caller): Overview {
    const begun = this.work.begun(caller);
    const entries = this.tasks.openTo(caller).map((listed) => ({
      ...listed,
      isBegun: begun.has(listed.id),
      passedBy: begun.get(listed.id) ?? null,
    }));
    const open = new Map(entries.flatMap((entry) => (entry.passedBy ? [] : [[entry.id, entry]])));
    const id = [...begun.keys(), ...open.keys()].find((each) => open.has(each));
    return { entries, next: id === undefined ? undefined : open.get(id) };
  }

  /** The first task after this one that is not passed, or else one before it. */
  nextAfter(caller: Caller, id: string): Entry | undefined {
    const { entries, next } = this.of(caller);
    const later = entries.slice(entries.findIndex((entry) => entry.id === id) + 1);
    return later.find(({ passedBy }) => !passedBy) ?? next;
  }

  noteFailure(caller: Caller, id: string, verdict: Verdict): void {
    this.work.noteFailure(caller, id, verdict.kind === 'failed' ? verdict.number : 0);
  }

  /** Tasks are not part of credit, so a pass pays points and notes no play. */
  notePass(caller: Caller, id: string, way: Way): Paid {
    const { ledger } = this.classroom;
    this.work.notePass(caller, id, way, ledger.earnedNow(caller));
    const keys = [`task:${id}`, ...(way === 'typing' ? [`task-typed:${id}`] : [])];
    const paid = keys.map((key) =>
      ledger.pay(caller, { key, source: 'workshop', amount: POINTS, isOutsideCap: true }),
    );
    const total = sumBy(paid, ({ points }) => points);
    return { points: total, shortfall: total === 0 ? 'paid-before' : null };
  }
}
