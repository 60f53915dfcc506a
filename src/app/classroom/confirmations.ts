import { Refusal } from '../../domain/refusal.js';
import type { Store } from '../../store/store.js';
import { MINUTE } from './calendar.js';
import type { Caller } from './caller.js';

const TIME_TO_ANSWER = 15 * MINUTE;

/** "Are you sure?" questions. Each can be answered once, by the member who was asked. */
export class Confirmations {
  constructor(private readonly store: Store) {}

  /** Keeps the details of what would be done, and returns the question's id. */
  ask(caller: Caller, details: object): string {
    const id = caller.interactionId;
    this.store.members.enrol(caller, caller.userName);
    this.store.confirmations.add(caller, id, details, caller.now + TIME_TO_ANSWER);
    return id;
  }

  /** Closes the question and returns its details. @throws Refusal if it is not open. */
  answer(caller: Caller, id: string): unknown {
    const confirmation = this.store.confirmations.take(caller, id);
    if (confirmation && confirmation.expiresAt > caller.now) return confirmation.details;
    throw new Refusal('That question is over. Run the command again if you still want to.');
  }
}
