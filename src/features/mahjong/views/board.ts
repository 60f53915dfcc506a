import {
  button,
  buttonRow,
  disabledIf,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import type { AttachedPicture } from '../../../platform/pictures/picture.js';
import { COLORS, firstFew, lines } from '../../../platform/text/format.js';
import { list, moment, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { BoardGame } from '../board-game.js';
import { facePhrase } from '../faces/face-phrases.js';
import { windLetter } from '../faces/signs.js';
import { pictureSizeFor, TALLEST } from '../pictures/geometry.js';
import { attachTiles } from '../pictures/index.js';
import { labelOf, type Board } from '../rules/board.js';
import type { BoardReport } from '../scorer.js';
import type { SharedGame } from '../shared-game.js';
import { durationOf, newBoardButton, playButton, titleOf } from './board-parts.js';
import { clearedView } from './cleared.js';
import { isLarge, moveMenus } from './menus.js';

const MAX_ALT_TEXT = 1024;

/** Names as many of the free tiles as fit. */
function altText(t: Translator, { tiles, free }: Board): string {
  const names = free.map(({ label, face }) =>
    phrase('mahjong-alt-tile', { label, name: facePhrase(face) }),
  );
  for (let shown = names.length; ; shown--) {
    const { items } = firstFew(names, shown);
    const text = t.plain('mahjong-alt-board', { count: tiles.length, tiles: list(items, 'comma') });
    if (text.length <= MAX_ALT_TEXT || shown === 0) return text;
  }
}

export function boardPicture(
  t: Translator,
  board: Board,
  marked: readonly number[] = [],
  tallest = isLarge(board.layout) ? TALLEST.large : TALLEST.any,
): AttachedPicture {
  const tiles = board.tiles.map(({ id, x, y, layer, face, label, state }) => ({
    x,
    y,
    layer,
    isFree: state === 'free',
    isMarked: marked.includes(id),
    face: state === 'covered' ? undefined : face.name,
    letter: state === 'covered' ? undefined : windLetter(t.plain, face),
    label: state === 'free' ? label : undefined,
  }));
  // The full board decides the picture's shape, so that the buttons do not move as tiles go.
  const size = pictureSizeFor(board.layout.places, tallest);
  return attachTiles('board', altText(t, board), tiles, size);
}

export function tilePhrase(game: BoardGame, id: number): Phrase {
  return phrase('mahjong-tile', { label: labelOf(id), name: facePhrase(game.faceOf(id)) });
}

function eventText(
  t: Translator,
  { event, playerName: player, game }: BoardReport,
): string | false {
  switch (event.kind) {
    case 'dealt':
    case 'shown':
      return !game.board.isStuck && t('mahjong-how-to-play');
    case 'taken':
      return t('mahjong-event-taken', {
        player,
        first: tilePhrase(game, event.pair[0]),
        second: tilePhrase(game, event.pair[1]),
      });
    case 'undone':
      return t('mahjong-event-undone', { player, count: event.steps });
    case 'redone':
      return t('mahjong-event-redone', { player });
    case 'shuffled':
      return t('mahjong-event-shuffled', { player });
    case 'restarted':
      return t('mahjong-event-restarted', { player });
  }
}

export function shuffleButton(
  t: Translator,
  { record: { id: board, version } }: SharedGame,
): Button {
  return button(
    t.plain('mahjong-button-shuffle'),
    encodeId('mahjong.shuffle', { board, version }),
    'primary',
  );
}

function controls(t: Translator, game: SharedGame): Row[] {
  const { record, board, played, undone } = game;
  const menus = board.isStuck ? [] : moveMenus(t, game);
  const rules = button(t.plain('mahjong-button-rules'), encodeId('mahjong.rules', {}));
  const words = button(
    t.plain('mahjong-button-words'),
    encodeId('mahjong.describe', { kind: 'shared', page: 1 }),
  );
  if (game.isTournament) {
    return [...menus, ...buttonRow(board.isStuck && newBoardButton(t, game), rules, words)];
  }
  const key = { board: record.id, version: record.version };
  const aids = [
    button(t.plain('mahjong-button-hint'), encodeId('mahjong.hint', key)),
    disabledIf(
      played.length === 0,
      button(t.plain('mahjong-button-undo'), encodeId('mahjong.undo', key)),
    ),
  ];
  const redo = undone && button(t.plain('mahjong-button-redo'), encodeId('mahjong.redo', key));
  // A phone's line holds four buttons.
  if (!board.isStuck) return [...menus, ...buttonRow(...aids, redo ?? rules, words)];
  return [
    ...buttonRow(shuffleButton(t, game), ...aids, redo),
    ...buttonRow(newBoardButton(t, game), words),
  ];
}

function clockText(t: Translator, { isPaused, elapsed, startedAt }: BoardReport): string {
  return isPaused
    ? t('mahjong-clock-stopped', { duration: durationOf(elapsed) })
    : t('mahjong-clock-running', { start: moment(startedAt) });
}

export function boardView(t: Translator, report: BoardReport): Message {
  const { game } = report;
  const { board, isTournament } = game;
  if (board.isClear) return clearedView(t, report);
  const { file, link } = boardPicture(t, board, [], board.isStuck ? TALLEST.large : undefined);
  const description = lines(
    t('mahjong-status', { tiles: board.tiles.length, pairs: board.openPairs }),
    isTournament && clockText(t, report),
    eventText(t, report),
    board.isStuck && t(isTournament ? 'mahjong-stuck-tournament' : 'mahjong-stuck'),
  );
  return {
    embeds: [
      {
        color: board.isStuck ? COLORS.warning : COLORS.mahjong,
        title: t.show(titleOf(game)),
        description,
        image: link,
      },
    ],
    files: [file],
    rows: controls(t, game),
  };
}

export function rulesView(t: Translator): Message {
  const description = lines(t('mahjong-rules'), '', t('mahjong-shared-rules'));
  return {
    embeds: [{ color: COLORS.mahjong, title: t('game-mahjong'), description }],
    rows: buttonRow(playButton(t)),
  };
}
