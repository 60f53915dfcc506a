import { Routes } from 'discord-api-types/v10';
import { REST } from 'discord.js';
import { codeOf } from '../operator-error.js';
import type { DiscordClock } from './discord-clock.js';

/** discord.js tries again after a reset connection, but not after one that was closed cleanly. */
const CLOSED: readonly unknown[] = ['UND_ERR_SOCKET', 'EPIPE'];
const ATTEMPTS = 3;
/** A whole class's pictures share one line, and an upload that is cut off starts from nothing. */
const REPLY_DEADLINE_MS = 60_000;
const SMALLEST_JUMP_MS = 5000;

/**
 * Discord exempts edits and follow-ups from a bot's 50 requests a second, but discord.js counts them.
 * It also keeps a queue for each interaction that has one, so those are swept often.
 */
export function restForReplies({ options: { api } }: REST): REST {
  return new REST({
    api,
    timeout: REPLY_DEADLINE_MS,
    globalRequestsPerSecond: Infinity,
    hashSweepInterval: 0,
    handlerSweepInterval: 60_000,
  });
}

/** Makes every request outlive a closed connection, and keeps `clock` set by the responses. */
export function superviseRequests({ options }: REST, clock: DiscordClock): void {
  const makeRequest = options.makeRequest.bind(options);
  options.makeRequest = async (url, init) => {
    for (let attempt = 1; ; attempt++) {
      const sentAt = performance.now();
      try {
        const response = await makeRequest(url, init);
        // A failure may be a proxy's, with the host's own date on it.
        if (response.ok) clock.noteResponse(response.headers.get('date'), sentAt);
        return response;
      } catch (error) {
        if (attempt === ATTEMPTS || !CLOSED.includes(codeOf(error))) throw error;
      }
    }
  };
}

/**
 * Returns a check for a host whose clock has been set, or that has slept. Only Discord can tell
 * which, so it is asked the time. discord.js keeps its rate limits by the host's clock, so they go.
 */
export function hostClockCheck(rest: REST): () => Promise<void> {
  const hostOffset = (): number => Date.now() - performance.now();
  let checked = hostOffset();
  return async () => {
    const offset = hostOffset();
    // A clock that went ahead and came back since the last check shows only in the limit that it left.
    const jump = Math.max(Math.abs(offset - checked), rest.globalReset - Date.now());
    if (jump < SMALLEST_JUMP_MS) return;
    rest.globalReset = -1;
    rest.handlers.clear();
    await rest.get(Routes.user());
    checked = offset;
  };
}
