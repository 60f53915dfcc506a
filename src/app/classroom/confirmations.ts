import { Refusal } from '../../domain/refusal.js';
import { withoutNames, type Named } from '../../domain/text.js';
import type { Store } from '../../store/store.js';
import { MINUTE, playTime } from './calendar.js';
import type { Caller } from './caller.js';

const TIME_TO_ANSWER = 15 * MINUTE;

/** What replacing a list with a file's would do. */
export interface ReplacePreview {
  readonly confirmationId: string;
  readonly arriving: number;
  readonly leaving: readonly string[];
}

function namesOf(list: readonly Named[]): string {
  return list.map(({ name }) => name).join('\n');
}

/** "Are you sure?" questions. Each can be answered once, by the member who was asked. */
export class Confirmations {
  constructor(private readonly store: Store) {}

  /** Keeps the details of what would be done, and returns the question's id. */
  ask(caller: Caller, details: object): string {
    const id = caller.interactionId;
    this.store.members.enrol(caller, caller.userName);
    this.store.confirmations.add(caller, id, details, this.#playTime(caller) + TIME_TO_ANSWER);
    return id;
  }

  /** Closes the question and returns its details. @throws Refusal if it is not open. */
  answer(caller: Caller, id: string): unknown {
    const confirmation = this.store.confirmations.take(caller, id);
    if (confirmation && confirmation.expiresAt > this.#playTime(caller))
      return confirmation.details;
    throw new Refusal('That question is over. Run the command again if you still want to.');
  }

  /** Asks whether `entries` should take the place of `current`. */
  askToReplace(
    caller: Caller,
    current: readonly Named[],
    entries: readonly Named[],
  ): ReplacePreview {
    return {
      confirmationId: this.ask(caller, { entries, shown: namesOf(current) }),
      arriving: entries.length,
      leaving: withoutNames(current, entries).map(({ name }) => name),
    };
  }

  /** The entries that were agreed to. @throws Refusal if `current` is no longer what was shown. */
  answerReplace<Entry>(caller: Caller, id: string, current: readonly Named[]): Entry[] {
    const { entries, shown } = this.answer(caller, id) as { entries: Entry[]; shown: string };
    if (shown === namesOf(current)) return entries;
    throw new Refusal('The list has changed since you were asked. Import the file again.');
  }

  #playTime({ guildId, now }: Caller): number {
    return playTime(this.store.guilds.get(guildId), now);
  }
}
