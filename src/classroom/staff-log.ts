import type { Page, PageRequest } from '../platform/lists.js';
import type { Phrase } from '../platform/text/phrase.js';
import type { Caller } from './caller.js';
import type { ClassroomStore } from './store/index.js';
import type { StaffLogEntry } from './store/staff-log-store.js';

export type { StaffLogEntry };

/** Who changed what as staff. */
export class StaffLog {
  constructor(private readonly store: ClassroomStore) {}

  /**
   * Its key is stored, so a released `log-` message keeps its key and its values' names for ever.
   * `action` never names a member: whom it was done to goes in `subjectId`, so it can be erased.
   */
  record(caller: Caller, action: Phrase, subjectId?: string): void {
    const { guildId, userId, userName, now } = caller;
    this.store.members.enrol(caller, userName);
    this.store.staffLog.add(guildId, { action, subjectId, loggedAt: now, actorId: userId });
  }

  /** For what the bot did or noticed by itself. */
  recordByBot(guildId: string, now: number, action: Phrase, subjectId?: string): void {
    this.store.staffLog.add(guildId, { action, subjectId, loggedAt: now, actorId: null });
  }

  /** Whether the caller did this within the last `span` milliseconds. */
  didLately(caller: Caller, { key }: Phrase, span: number): boolean {
    return this.store.staffLog.hasSince(caller, key, caller.now - span);
  }

  page(guildId: string, wanted: PageRequest): Page<StaffLogEntry> {
    return this.store.staffLog.page(guildId, wanted);
  }
}
