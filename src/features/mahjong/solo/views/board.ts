import { cardButton } from '../../../../classroom/views/agenda.js';
import {
  button,
  buttonRow,
  disabledIf,
  restyled,
  type Button,
} from '../../../../platform/discord/components.js';
import type { Message, Row } from '../../../../platform/discord/reply.js';
import { COLORS, lines, linesThatFit } from '../../../../platform/text/format.js';
import { capitalized } from '../../../../platform/text/names.js';
import { calendarDate } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { boardPicture, tilePhrase } from '../../views/board.js';
import { freeTileLines } from '../../views/description.js';
import { lostText } from '../../views/hint.js';
import { BONUS_WITHOUT_HINTS, type SoloGame } from '../game.js';
import type { SoloReport } from '../play.js';
import { soloClearedView } from './results.js';
import { hintedIds, tileRows } from './tile-buttons.js';

/** A description holds 4,096 characters. The rest is for the status and the rules. */
const ROOM_FOR_WORDS = 3000;

function hintText(t: Translator, game: SoloGame): string | false {
  const { advice } = game.record;
  if (advice?.kind === 'lost') return lostText(t, advice);
  if (advice?.kind !== 'take') return false;
  const [first, second] = advice.pair;
  return t('mahjong-solo-hint', {
    first: tilePhrase(game, first),
    second: tilePhrase(game, second),
  });
}

/** What the last tap did. It stands above the embed, so that a pick can leave the embed as it is. */
function eventText(t: Translator, { game, event }: SoloReport): string {
  const { picked } = game.record;
  switch (event.kind) {
    case 'taken':
    case 'mismatch': {
      const [first, second] = [tilePhrase(game, event.pair[0]), tilePhrase(game, event.pair[1])];
      return t(`mahjong-solo-event-${event.kind}`, { first, second });
    }
    case 'undone':
      return t('mahjong-solo-undone', { count: event.steps });
    case 'outdated':
      return t('mahjong-solo-outdated');
    case 'no-hint':
      return t('mahjong-solo-no-hint');
    default:
      if (picked !== null) return t('mahjong-solo-picked', { tile: tilePhrase(game, picked) });
      return game.board.isStuck ? '' : t('mahjong-solo-prompt');
  }
}

function controlRow(t: Translator, { record, board }: SoloGame): Row[] {
  const { day, version, moves, advice, isInWords } = record;
  const back = (label: string, steps: number): Button =>
    button(label, encodeId('solo.back', { day, version, steps }));
  const toWinnable = advice?.kind === 'lost' ? advice.pairsBack : 0;
  const undo =
    toWinnable > 0
      ? back(t.plain('mahjong-button-go-back', { count: toWinnable }), toWinnable)
      : back(t.plain('mahjong-button-undo'), 1);
  const mayRestart = board.isStuck && toWinnable === 0 && moves.length > 1;
  return buttonRow(
    disabledIf(
      moves.length === 0,
      board.isStuck || toWinnable > 0 ? restyled(undo, 'success') : undo,
    ),
    mayRestart && back(t.plain('mahjong-button-restart'), moves.length),
    disabledIf(
      advice !== null,
      button(t.plain('mahjong-button-hint'), encodeId('solo.hint', { day })),
    ),
    button(
      t.plain(isInWords ? 'mahjong-solo-button-no-words' : 'mahjong-solo-button-words'),
      encodeId('solo.words', { day, on: Number(!isInWords) }),
    ),
    cardButton(t),
  );
}

function wordsText(t: Translator, { board }: SoloGame): string {
  const shown = linesThatFit(freeTileLines(t, board), ROOM_FOR_WORDS);
  return lines(...shown, t('mahjong-solo-more-words'));
}

export function soloView(t: Translator, report: SoloReport): Message {
  const { game, event, finish } = report;
  if (finish) return soloClearedView(t, report, finish);
  const { record, board } = game;
  const { day, version, hints, stepsBack } = record;
  const isNew = record.moves.length === 0 && stepsBack === 0;
  const description = lines(
    t('mahjong-solo-status', { tiles: board.tiles.length, hints, stepsBack }),
    !report.isToday && t('mahjong-solo-from-yesterday'),
    record.isPractice && t('mahjong-solo-practice'),
    isNew && t('mahjong-solo-rules'),
    isNew && !record.isPractice && t('mahjong-solo-stakes', { bonus: BONUS_WITHOUT_HINTS }),
    board.isStuck && !record.advice && t('mahjong-solo-stuck'),
    hintText(t, game),
    '',
    record.isInWords && wordsText(t, game),
  );
  // The name stands for the position, so the dispatcher can tell whether a message shows it already.
  const name = `board-${day}-${record.startedAt}-${version}.jpg`;
  return {
    content: eventText(t, report),
    embeds: [
      {
        color: board.isStuck ? COLORS.warning : COLORS.mahjong,
        title: t('mahjong-solo-title', {
          layout: capitalized(game.deal.layout),
          day: calendarDate(day),
        }),
        description,
        image: { url: `attachment://${name}` },
        footer: isNew ? { text: t.plain('mahjong-free-rule') } : undefined,
      },
    ],
    files: [{ ...boardPicture(t, board, hintedIds(game)).file, name }],
    rows: [...(board.isStuck ? [] : tileRows(report)), ...controlRow(t, game)],
    mayKeepEmbeds: event.kind === 'picked' || event.kind === 'mismatch',
  };
}
