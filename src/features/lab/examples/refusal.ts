import type { Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';

/** Says what was wrong, and then what would work. */
export function refusal(cause: Phrase, example: Phrase): Refusal {
  return new Refusal('cause-then-advice', { cause, advice: example });
}

/** Adds an example to any refusal that `read` throws. */
export function withExample<Result>(example: Phrase, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? refusal(error, example) : error;
  }
}
