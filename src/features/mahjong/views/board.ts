import type { APIEmbedField } from 'discord-api-types/v10';
import { paidText } from '../../../classroom/views/points.js';
import {
  button,
  buttonRow,
  disabledIf,
  listFields,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { groupBy } from '../../../platform/lists.js';
import type { AttachedPicture } from '../../../platform/pictures/picture.js';
import { COLORS, firstFew, lines, linesThatFit } from '../../../platform/text/format.js';
import { capitalized } from '../../../platform/text/names.js';
import { list, moment, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { BoardGame } from '../board-game.js';
import { attachTiles } from '../pictures/index.js';
import { byFace, labelOf, type Board } from '../rules/board.js';
import type { PairCounts } from '../rules/earnings.js';
import type { BoardReport, Credit } from '../scorer.js';
import type { SharedGame } from '../shared-game.js';
import { moveMenus, tileName } from './menus.js';

const MAX_ALT_TEXT = 1024;
/** A description holds 4,096 characters. The rest is for the line that counts who is left out. */
const ROOM_FOR_CREDITS = 3900;

/** Names as many of the free tiles as fit. */
function altText(t: Translator, { tiles, free }: Board): string {
  const names = free.map(({ label, face }) =>
    phrase('mahjong-alt-tile', { label, name: face.name }),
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
): AttachedPicture {
  const tiles = board.tiles.map(({ id, x, y, layer, face, label, state }) => ({
    x,
    y,
    layer,
    isFree: state === 'free',
    isMarked: marked.includes(id),
    face: state === 'covered' ? undefined : face.name,
    label: state === 'free' ? label : undefined,
  }));
  return attachTiles('board', altText(t, board), tiles, board.layout.places);
}

export function tilePhrase(game: BoardGame, id: number): Phrase {
  return phrase('mahjong-tile', { label: labelOf(id), name: game.faceOf(id).name });
}

export function titleOf({ record }: SharedGame): Phrase {
  const [layout, number] = [capitalized(record.layout), String(record.number)];
  if (record.number === null) return phrase('mahjong-title-tournament', { layout });
  return phrase('mahjong-title-numbered', { layout, number });
}

function eventText(t: Translator, { event, playerName: player, game }: BoardReport): string {
  switch (event.kind) {
    case 'dealt':
    case 'shown':
      return t('mahjong-how-to-play');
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

function newBoardButton(t: Translator, { record, isTournament }: SharedGame): Button {
  const id = encodeId('mahjong.again', { layout: record.layout, tournament: Number(isTournament) });
  return button(t.plain('mahjong-button-new'), id, 'success');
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
  if (game.isTournament) return [...menus, ...buttonRow(board.isStuck && newBoardButton(t, game))];
  const key = { board: record.id, version: record.version };
  return [
    ...menus,
    ...buttonRow(
      board.isStuck && shuffleButton(t, game),
      button(t.plain('mahjong-button-hint'), encodeId('mahjong.hint', key)),
      disabledIf(
        played.length === 0,
        button(t.plain('mahjong-button-undo'), encodeId('mahjong.undo', key)),
      ),
      undone && button(t.plain('mahjong-button-redo'), encodeId('mahjong.redo', key)),
      board.isStuck && newBoardButton(t, game),
    ),
  ];
}

/** The board in words, for a screen reader. */
function textFields(t: Translator, { board, removed }: SharedGame): APIEmbedField[] {
  const gone = [
    ...groupBy(
      removed.toSorted((a, b) => a.id - b.id),
      ({ name }) => name,
    ),
  ].map(([name, { length: count }]) =>
    count > 1 ? phrase('mahjong-removed-several', { name, count }) : name,
  );
  return [
    ...listFields(
      t('mahjong-free-tiles', { count: board.free.length }),
      byFace(board.free).map(tileName),
    ),
    {
      name: t('mahjong-removed-tiles', { count: removed.length }),
      value: gone.length > 0 ? t.show(list(gone, 'comma')) : t('mahjong-removed-none'),
    },
  ];
}

export function durationOf(time: number): Phrase {
  const total = Math.round(time / 1000);
  const [hours, minutes, seconds] = [
    Math.floor(total / 3600),
    Math.floor(total / 60) % 60,
    total % 60,
  ];
  if (hours > 0) return phrase('mahjong-duration-hours', { hours, minutes, seconds });
  if (minutes > 0) return phrase('mahjong-duration-minutes', { minutes, seconds });
  return phrase('mahjong-duration-seconds', { seconds });
}

function clockText(t: Translator, { isPaused, elapsed, startedAt }: BoardReport): string {
  return isPaused
    ? t('mahjong-clock-stopped', { duration: durationOf(elapsed) })
    : t('mahjong-clock-running', { start: moment(startedAt) });
}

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

function clearedView(t: Translator, { game, elapsed, credits }: BoardReport): Message {
  const heading = t('mahjong-cleared', { duration: durationOf(elapsed) });
  const shown = linesThatFit(
    credits.map((credit) => creditText(t, credit)),
    ROOM_FOR_CREDITS - heading.length,
  );
  const leftOut = credits.length - shown.length;
  const description = lines(
    heading,
    '',
    ...shown,
    leftOut > 0 && t('mahjong-more-players', { count: leftOut }),
  );
  return {
    embeds: [{ color: COLORS.victory, title: t.show(titleOf(game)), description }],
    rows: buttonRow(newBoardButton(t, game)),
  };
}

export function boardView(t: Translator, report: BoardReport, { inWords = false } = {}): Message {
  const { game } = report;
  const { board, isTournament } = game;
  if (board.isClear) return clearedView(t, report);
  const { file, link } = boardPicture(t, board);
  const isIntroduction = report.event.kind === 'dealt' || report.event.kind === 'shown';
  const description = lines(
    t('mahjong-status', { tiles: board.tiles.length, pairs: board.openPairs }),
    eventText(t, report),
    isTournament && clockText(t, report),
    board.isStuck && t(isTournament ? 'mahjong-stuck-tournament' : 'mahjong-stuck'),
  );
  return {
    embeds: [
      {
        color: board.isStuck ? COLORS.warning : COLORS.mahjong,
        title: t.show(titleOf(game)),
        description,
        fields: inWords ? textFields(t, game) : [],
        image: link,
        footer: isIntroduction ? { text: t.plain('mahjong-free-rule') } : undefined,
      },
    ],
    files: [file],
    rows: controls(t, game),
  };
}
