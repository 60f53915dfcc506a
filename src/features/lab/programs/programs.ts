import { DAY } from '../../../classroom/calendar.js';
import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { Program } from '../jobs.js';
import type { ProgramStore, StoredProgram } from './store.js';

const DAYS_KEPT = 14;
const MOST_KEPT = 20;

/** Keeps each member's latest programs for a while, so that they can be edited and shown. */
export class Programs {
  constructor(
    private readonly store: ProgramStore,
    private readonly classroom: Classroom,
  ) {}

  withNewSeed(code: string): Program {
    return { code, seed: Math.floor(this.classroom.newDice().random() * 2 ** 31) };
  }

  keep(caller: Caller, program: Program): StoredProgram {
    const stored = { ...program, id: caller.interactionId };
    this.classroom.members.enrol(caller, caller.userName);
    this.store.add(caller, stored, MOST_KEPT);
    return stored;
  }

  /** @throws Refusal if it is no longer kept. */
  get(caller: Caller, id: string): StoredProgram {
    const program = this.store.find(caller.guildId, id);
    if (program) return program;
    throw new Refusal('lab-program-gone', { days: DAYS_KEPT, most: MOST_KEPT });
  }

  latest(caller: Caller): StoredProgram | undefined {
    return this.store.latest(caller);
  }

  forgetExpired(guildId: string, now: number): void {
    this.store.forgetBefore(guildId, now - DAYS_KEPT * DAY);
  }
}
