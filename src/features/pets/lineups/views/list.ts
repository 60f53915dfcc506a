import { cardButton } from '../../../../classroom/views/agenda.js';
import { buttonRow, notice, pagerRow, selectRow } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import type { Page } from '../../../../platform/lists.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import type { Rival } from '../../rivals.js';
import { otherSide } from '../../rules/battle.js';
import { duelButton } from '../../views/parts.js';
import { lineupId } from '../actions.js';
import { DAYS_KEPT, type DuelReport } from '../records.js';
import { fightsWon } from '../rules.js';

/** Plain words, since it is both a line and a choice in the menu. */
function summaryOf({ userIds, names, stage, result }: DuelReport, readerId: string): Phrase {
  const own = userIds[0] === readerId ? 0 : 1;
  const name = names[otherSide(own)];
  if (!result) {
    if (stage === 'open')
      return phrase(own === 0 ? 'lineup-summary-waiting' : 'lineup-summary-your-turn', { name });
    return phrase(`lineup-unplayed-${stage}`, { name });
  }
  const [won, lost] = [fightsWon(result.bouts, own), fightsWon(result.bouts, otherSide(own))];
  if (won === lost) return phrase('lineup-summary-draw', { name, won, lost });
  return phrase(won > lost ? 'lineup-summary-won' : 'lineup-summary-lost', { name, won, lost });
}

export function rivalsView(t: Translator, rivals: readonly Rival[], readerId: string): Message {
  const options = rivals.map(({ name, pet }) => ({
    label: t.plain.show(name),
    description: t.plain('pets-card-level', { level: pet.level, species: pet.species.name }),
    value: pet.memberId,
  }));
  const id = lineupId('lineup.begin', { rival: undefined }, readerId);
  return notice(t(rivals.length > 0 ? 'lineup-rivals' : 'lineup-no-rivals'), [
    ...selectRow(id, t.plain('lineup-rivals-menu'), options),
    ...buttonRow(cardButton(t)),
  ]);
}

export function duelListView(t: Translator, page: Page<DuelReport>, readerId: string): Message {
  const description = lines(
    ...page.items.map((duel) => t.show(summaryOf(duel, readerId))),
    page.total === 0 && t('lineup-list-empty'),
  );
  const options = page.items
    .filter(({ stage }) => stage === 'open' || stage === 'played')
    .map((duel) => ({ label: t.plain.show(summaryOf(duel, readerId)), value: duel.id }));
  const footer = { text: t.plain('lineup-list-footer', { days: DAYS_KEPT }) };
  return {
    embeds: [{ color: COLORS.pets, title: t('lineup-list-title'), description, footer }],
    rows: [
      ...selectRow(
        lineupId('lineup.show', { duel: undefined }),
        t.plain('lineup-list-menu'),
        options,
      ),
      ...pagerRow(t, page, (number) => lineupId('lineup.list', { page: number })),
      ...buttonRow(duelButton(t), cardButton(t)),
    ],
  };
}
