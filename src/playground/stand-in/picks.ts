import { LRUCache } from 'lru-cache';
import { NotSent } from '../not-sent.js';
import type { Row } from './message-limits.js';

type Select = Extract<Row['components'][number], { options: unknown }>;

/** What each user's client shows as ticked in the select menus of each message. */
export class Picks {
  readonly #byMessage = new LRUCache<string, Map<string, readonly string[]>>({ max: 5000 });

  of(userId: string, messageId: string, customId: string): readonly string[] {
    return this.#byMessage.get(messageId)?.get(`${userId} ${customId}`) ?? [];
  }

  /** @throws NotSent for a pick that Discord's client would not send. */
  make(userId: string, messageId: string, select: Select, values: readonly string[]): void {
    const count = select.options.filter(({ value }) => values.includes(value)).length;
    if (count !== values.length || count < select.min_values || count > select.max_values) {
      throw new NotSent(`Choose ${select.min_values} from that list.`);
    }
    const ticked = this.of(userId, messageId, select.custom_id);
    if (ticked.length === count && ticked.every((value) => values.includes(value))) {
      throw new NotSent('That is already chosen, so Discord sends nothing.');
    }
    const picks = this.#byMessage.get(messageId) ?? new Map<string, readonly string[]>();
    this.#byMessage.set(messageId, picks.set(`${userId} ${select.custom_id}`, values));
  }

  /** Unticks a message's menus for everyone. */
  reset(messageId: string): void {
    this.#byMessage.delete(messageId);
  }
}
