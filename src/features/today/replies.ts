import { toReader, type Reply } from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import { cardOf } from './card.js';
import type { TodayParts } from './parts.js';
import { cardView } from './views/card.js';

/** The card is always private: it takes the place of a private message, and never of a public one. */
export function showCard(
  request: Request & { readonly isOnPrivateMessage?: boolean },
  { classroom }: TodayParts,
): Reply {
  const card = cardOf(classroom, request);
  return toReader(request, (t) => cardView(t, card));
}
