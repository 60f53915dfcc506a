import { compact } from 'es-toolkit/array';
import { cardButton } from '../../../../classroom/views/agenda.js';
import {
  button,
  buttonRow,
  buttonRows,
  disabledIf,
  restyled,
  type Button,
} from '../../../../platform/discord/components.js';
import type { Message, Row } from '../../../../platform/discord/reply.js';
import { COLORS, lines, linesThatFit } from '../../../../platform/text/format.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { layoutPhrase } from '../../layouts.js';
import { TALLEST } from '../../pictures/geometry.js';
import { labelOf } from '../../rules/board.js';
import { boardPicture, tilePhrase } from '../../views/board.js';
import { freeTileLines } from '../../views/description.js';
import { lostPhrase } from '../../views/hint.js';
import { BONUS_WITHOUT_HINTS, type SoloGame } from '../game.js';
import type { SoloReport } from '../play.js';
import { soloClearedView, soloTitle } from './results.js';
import { hintedIds, TILE_ROWS, tileRows } from './tile-buttons.js';

/** A description holds 4,096 characters. The rest is for the status and the rules. */
const ROOM_FOR_WORDS = 3000;

/** Why the last tap did nothing. */
function setbackText(t: Translator, { event }: SoloReport): string | undefined {
  switch (event.kind) {
    case 'mismatch': {
      const [first, second] = [labelOf(event.pair[0]), labelOf(event.pair[1])];
      return t.plain('mahjong-solo-mismatch', { first, second });
    }
    case 'outdated':
      return t.plain('mahjong-solo-outdated');
    case 'no-hint':
      return t.plain('mahjong-solo-no-hint');
    default:
      return undefined;
  }
}

/** What to do in this position, whichever tile is picked. */
function promptText(t: Translator, { game, isToday, isFirstBoard }: SoloReport): string {
  const { advice, isPractice } = game.record;
  if (advice?.kind === 'lost') return t.plain.show(lostPhrase(advice));
  if (advice?.kind === 'take') {
    const [first, second] = [labelOf(advice.pair[0]), labelOf(advice.pair[1])];
    return t.plain('mahjong-solo-hint', { first, second });
  }
  if (game.board.isStuck) return t.plain('mahjong-solo-stuck');
  if (isFirstBoard && !isPractice)
    return t.plain('mahjong-solo-introduction', { bonus: BONUS_WITHOUT_HINTS });
  const which = isPractice ? 'practice' : isToday ? 'today' : 'yesterday';
  const [layout, tiles] = [layoutPhrase(game.deal.layout), game.board.tiles.length];
  return lines(
    t.plain(`mahjong-solo-left-${which}`, { layout, tiles }),
    t.plain('mahjong-solo-prompt'),
  );
}

/** Tells a screen reader what the buttons' colours and the picture show of the last tap. */
function eventText(t: Translator, { game, event }: SoloReport): string {
  if (event.kind === 'undone') return t('mahjong-solo-undone', { count: event.steps });
  if (event.kind === 'taken') {
    const [first, second] = [tilePhrase(game, event.pair[0]), tilePhrase(game, event.pair[1])];
    return t('mahjong-solo-event-taken', { first, second });
  }
  const { picked } = game.record;
  return picked === null ? '' : t('mahjong-solo-picked', { tile: tilePhrase(game, picked) });
}

function controlRows(t: Translator, { record, board }: SoloGame): Row[] {
  const { day, version, moves, advice, isInWords } = record;
  const back = (label: string, steps: number): Button =>
    button(label, encodeId('solo.back', { day, version, steps }));
  const toWinnable = advice?.kind === 'lost' ? advice.pairsBack : 0;
  const undo =
    toWinnable > 0
      ? back(t.plain('mahjong-button-go-back', { count: toWinnable }), toWinnable)
      : back(t.plain('mahjong-button-undo'), 1);
  const mayRestart = board.isStuck && toWinnable === 0 && moves.length > 1;
  const controls = compact([
    disabledIf(
      moves.length === 0,
      board.isStuck || toWinnable > 0 ? restyled(undo, 'success') : undo,
    ),
    mayRestart && back(t.plain('mahjong-button-restart'), moves.length),
    toWinnable === 0 &&
      disabledIf(
        advice !== null,
        button(t.plain('mahjong-button-hint'), encodeId('solo.hint', { day })),
      ),
    button(t.plain('mahjong-button-rules'), encodeId('solo.rules', { day })),
    button(
      t.plain(isInWords ? 'mahjong-solo-button-no-words' : 'mahjong-button-words'),
      encodeId('solo.words', { day, on: Number(!isInWords) }),
    ),
    isInWords &&
      button(
        t.plain('mahjong-solo-button-rows'),
        encodeId('mahjong.describe', { kind: 'solo', page: 1 }),
      ),
    board.isStuck && cardButton(t),
  ]);
  return buttonRows(controls);
}

function statusText(t: Translator, { game, isToday }: SoloReport): string {
  const { hints, stepsBack, isPractice } = game.record;
  return lines(
    t('mahjong-solo-status', { tiles: game.board.tiles.length, hints, stepsBack }),
    !isToday && t('mahjong-solo-from-yesterday'),
    isPractice && t('mahjong-solo-practice'),
  );
}

/** The last row of tiles and the introduction each take their room from the picture. */
function roomForPicture(tiles: readonly Row[], isFirstBoard: boolean): number {
  const isFull = tiles.length === TILE_ROWS;
  if (isFull && isFirstBoard) return TALLEST.crampedDaily;
  return isFull || isFirstBoard ? TALLEST.tightDaily : TALLEST.daily;
}

/** The picture and the buttons take nearly all of a phone's screen, so the words are one footer. */
export function soloView(t: Translator, report: SoloReport): Message {
  const { game, event, finish, isFirstBoard } = report;
  if (finish) return soloClearedView(t, report, finish);
  const { record, board } = game;
  const setback = setbackText(t, report);
  const words = record.isInWords && {
    title: soloTitle(t, game),
    description: lines(
      statusText(t, report),
      '',
      ...linesThatFit(freeTileLines(t, board), ROOM_FOR_WORDS),
    ),
  };
  // The name stands for the whole embed, so the dispatcher can tell whether a message shows it already.
  const name = `board-${record.day}-${record.startedAt}-${record.version}${setback ? '-again' : ''}.jpg`;
  const tiles = board.isStuck ? [] : tileRows(t, report);
  const tallest = roomForPicture(tiles, isFirstBoard);
  return {
    content: record.isInWords ? eventText(t, report) : '',
    embeds: [
      {
        color: board.isStuck || setback ? COLORS.warning : COLORS.mahjong,
        ...words,
        image: { url: `attachment://${name}` },
        footer: { text: setback ?? promptText(t, report) },
      },
    ],
    files: [{ ...boardPicture(t, board, hintedIds(game), tallest).file, name }],
    rows: [...tiles, ...controlRows(t, game)],
    mayKeepEmbeds: event.kind === 'picked',
  };
}

export function soloRulesView(t: Translator, report: SoloReport): Message {
  const { day, isPractice } = report.game.record;
  const description = lines(
    statusText(t, report),
    '',
    t('mahjong-rules'),
    t('mahjong-solo-rules'),
    !isPractice && t('mahjong-solo-stakes', { bonus: BONUS_WITHOUT_HINTS }),
  );
  return {
    embeds: [{ color: COLORS.mahjong, title: soloTitle(t, report.game), description }],
    rows: buttonRow(
      button(t.plain('mahjong-solo-button-resume'), encodeId('solo.resume', { day }), 'primary'),
      cardButton(t),
    ),
  };
}
