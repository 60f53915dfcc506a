import type { AgendaItem } from '../../../classroom/hooks.js';
import type { MemberNow } from '../../../classroom/caller.js';
import { button } from '../../../platform/discord/components.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { lineupId } from './actions.js';
import type { LineupParts } from './parts.js';
import type { DuelStage } from './records.js';

const NEWS_LINES: Partial<Record<DuelStage, string>> = {
  declined: 'lineup-today-declined',
  expired: 'lineup-today-expired',
};

/** The card has this line only while a member has a duel to answer, to see or to wait for. */
export function duelItems({ records }: LineupParts, member: MemberNow): AgendaItem[] {
  const { toAnswer, toSee, waiting } = records.news(member);
  const item = (line: Phrase, id: string): AgendaItem[] => [
    {
      name: 'duels',
      order: 5,
      isDone: !toAnswer && !toSee,
      line,
      button: (t) => button(t.plain('lineup-button-duels'), id),
    },
  ];
  if (toSee) {
    return item(
      phrase(NEWS_LINES[toSee.stage] ?? 'lineup-today-result', { name: toSee.names[1] }),
      lineupId('lineup.show', { duel: toSee.id }),
    );
  }
  if (toAnswer) {
    return item(
      phrase('lineup-today-answer', { name: toAnswer.names[0] }),
      lineupId('lineup.answer', { duel: toAnswer.id }),
    );
  }
  if (!waiting) return [];
  return item(
    phrase('lineup-today-waiting', { name: waiting.names[1] }),
    lineupId('lineup.list', { page: 1 }),
  );
}
