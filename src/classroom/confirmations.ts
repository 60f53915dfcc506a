import { withoutNames, type Named } from '../platform/text/names.js';
import { Refusal } from '../platform/text/refusal.js';
import { MINUTE, playTime } from './calendar.js';
import type { Caller } from './caller.js';
import type { ClassroomStore } from './store/index.js';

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
  constructor(private readonly store: ClassroomStore) {}

  /** Keeps the details of what would be done, and returns the question's id. */
  ask(caller: Caller, details: object): string {
    const id = caller.interactionId;
    this.store.members.enrol(caller, caller.userName);
    this.store.confirmations.add(caller, id, details, this.#playTime(caller) + TIME_TO_ANSWER);
    return id;
  }

  /** The question's details. @throws Refusal if it is not open. */
  peek(caller: Caller, id: string): unknown {
    const confirmation = this.store.confirmations.find(caller, id);
    if (confirmation && confirmation.expiresAt > this.#playTime(caller))
      return confirmation.details;
    throw new Refusal('question-over');
  }

  /** Closes the question and returns its details. @throws Refusal if it is not open. */
  answer(caller: Caller, id: string): unknown {
    const details = this.peek(caller, id);
    this.store.confirmations.delete(caller.guildId, id);
    return details;
  }

  /** Closes the question, and forgets a member who was stored only to be asked it. */
  cancel(caller: Caller, id: string): void {
    this.answer(caller, id);
    this.store.personalData.forgetBareNames(caller.guildId, caller.userId);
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
    throw new Refusal('import-list-changed');
  }

  #playTime({ guildId, now }: Caller): number {
    return playTime(this.store.guilds.get(guildId), now);
  }
}
