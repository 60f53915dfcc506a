import type { Member } from '../../store/member-store.js';
import type { Store } from '../../store/store.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';

export type Preferences = Pick<Member, 'isRanked' | 'isChallengeable'>;

const DEFAULTS: Preferences = { isRanked: true, isChallengeable: true };

/** A member's say over their own data. */
export class Privacy {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
  ) {}

  export(caller: Caller): Record<string, object[]> {
    return this.store.personalData.export(caller);
  }

  /** Returns the id of the question. */
  askToErase(caller: Caller): string {
    return this.classroom.confirmations.ask(caller, {});
  }

  erase(caller: Caller, confirmationId: string): void {
    this.classroom.confirmations.answer(caller, confirmationId);
    this.store.personalData.erase(caller);
  }

  /** Whatever is left out stays. */
  setPreferences(caller: Caller, wanted: Partial<Preferences>): Preferences {
    const old = this.store.members.find(caller) ?? DEFAULTS;
    const { isRanked = old.isRanked, isChallengeable = old.isChallengeable } = wanted;
    if (isRanked !== old.isRanked || isChallengeable !== old.isChallengeable) {
      this.store.members.enrol(caller, caller.userName);
      this.store.members.savePreferences(caller, { isRanked, isChallengeable });
    }
    return { isRanked, isChallengeable };
  }
}
