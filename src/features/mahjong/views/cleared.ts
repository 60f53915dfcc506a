import { paidText } from '../../../classroom/views/points.js';
import { button, buttonRow, pageFooter, pagerRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt, pageOf } from '../../../platform/lists.js';
import { COLORS, lines, linesThatFit } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { PairCounts } from '../rules/earnings.js';
import type { BoardReport, Credit } from '../scorer.js';
import { durationOf, newBoardButton, titleOf } from './board-parts.js';

/** So many characters of credits fit a phone's screen. */
const ROOM_FOR_CREDITS = 420;
const PLAYERS_A_PAGE = 5;

/** Why some pairs earn no points. */
export function unpaidSentences(t: Translator, { hinted, old }: PairCounts): (string | false)[] {
  return [
    hinted > 0 && t('mahjong-credit-hinted-pairs', { count: hinted }),
    old > 0 && t('mahjong-credit-old-pairs', { count: old }),
  ];
}

function creditText(t: Translator, { name, pairs, counts, paid }: Credit): string {
  const sentences = [
    t('mahjong-credit', { name, pairs }),
    paid && t.show(paidText(paid)),
    ...unpaidSentences(t, counts),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function clearedView(t: Translator, { game, elapsed, credits }: BoardReport): Message {
  const all = credits.map((credit) => creditText(t, credit));
  const shown = linesThatFit(all, Math.max(ROOM_FOR_CREDITS, itemAt(all, 0).length + 1));
  const leftOut = credits.length - shown.length;
  const description = lines(
    t('mahjong-cleared', { duration: durationOf(elapsed) }),
    '',
    ...shown,
    leftOut > 0 && t('mahjong-more-players', { count: leftOut }),
  );
  const players = encodeId('mahjong.players', { board: game.record.id, page: 1 });
  return {
    embeds: [{ color: COLORS.victory, title: t.show(titleOf(game)), description }],
    rows: buttonRow(
      newBoardButton(t, game),
      leftOut > 0 && button(t.plain('mahjong-button-players'), players),
    ),
  };
}

export function playersView(
  t: Translator,
  { game, credits }: BoardReport,
  number: number,
): Message {
  const page = pageOf(credits, { number, size: PLAYERS_A_PAGE });
  return {
    embeds: [
      {
        color: COLORS.victory,
        title: t.show(titleOf(game)),
        description: lines(...page.items.map((credit) => creditText(t, credit))),
        footer: pageFooter(t, page),
      },
    ],
    rows: pagerRow(t, page, (to) =>
      encodeId('mahjong.players', { board: game.record.id, page: to }),
    ),
  };
}
