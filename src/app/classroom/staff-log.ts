import type { Page, PageRequest } from '../../domain/lists.js';
import type { StaffLogEntry } from '../../store/staff-log-store.js';
import type { Store } from '../../store/store.js';
import type { Caller } from './caller.js';

export type { StaffLogEntry };

/** Who changed what as staff. */
export class StaffLog {
  constructor(private readonly store: Store) {}

  /** `action` never names a member: whom it was done to goes in `subjectId`, so it can be erased. */
  record(caller: Caller, action: string, subjectId?: string): void {
    this.store.members.enrol(caller, caller.userName);
    this.store.staffLog.add(caller, caller.now, action, subjectId);
  }

  page(guildId: string, wanted: PageRequest): Page<StaffLogEntry> {
    return this.store.staffLog.page(guildId, wanted);
  }
}
