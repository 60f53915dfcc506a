import type { APIEmbedField } from 'discord-api-types/v10';
import type { Sitting } from '../../app/mahjong/sitting.js';
import type { BoardReport } from '../../app/mahjong/solitaire.js';
import { groupBy } from '../../domain/lists.js';
import { labelOf, type Board, type Pair } from '../../domain/mahjong/board.js';
import { capitalized, count } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message, Row } from '../../interaction/reply.js';
import { button, buttonRow, disabledIf, listFields, type Button } from '../components.js';
import { bold, COLORS, lines, linesThatFit, timestamp } from '../format.js';
import { attach, type AttachedPicture } from '../pictures/picture.js';
import { paidText } from '../points.js';
import { moveMenus, tileName } from './menus.js';

const MAX_ALT_TEXT = 950;

export function boardPicture(board: Board, marked: readonly number[] = []): AttachedPicture {
  const tiles = board.tiles.map(({ id, x, y, layer, face, label, state }) => ({
    x,
    y,
    layer,
    isFree: state === 'free',
    isMarked: marked.includes(id),
    face: state === 'covered' ? undefined : face.name,
    label: state === 'free' ? label : undefined,
  }));
  const free = linesThatFit(
    board.free.map(({ label, face }) => `${label} ${face.name},`),
    MAX_ALT_TEXT,
  );
  const description = `Mah Jong board, ${board.tiles.length} tiles left. Free: ${free.join(' ').slice(0, -1)}`;
  return attach('board', description, { kind: 'board', tiles });
}

export function pairText(sitting: Sitting, pair: Pair): string {
  return pair.map((id) => `**${labelOf(id)}** (${sitting.faceOf(id).name})`).join(' and ');
}

function titleOf({ record: { layout, number, isDaily } }: Sitting): string {
  if (isDaily)
    return `Mah Jong · daily board, ${String(number).replace(/(\d\d)(\d\d)$/, '-$1-$2')}`;
  return `Mah Jong · ${capitalized(layout)} ${number === null ? 'tournament' : `#${number}`}`;
}

function eventText({ event, playerName, sitting }: BoardReport): string {
  const player = bold(playerName);
  switch (event.kind) {
    case 'dealt':
    case 'shown':
      return 'Clear the board by taking matching pairs of **white** tiles. Anyone here may move. Any two flowers (purple) match, and so do any two seasons (orange).';
    case 'taken':
      return `${player} took ${pairText(sitting, event.pair)}.`;
    case 'undone':
      return `${player} went back ${count(event.steps, 'move')}.`;
    case 'redone':
      return `${player} redid a move.`;
    case 'shuffled':
      return `${player} shuffled. The board can be cleared from here.`;
    case 'restarted':
      return `${player} restarted this deal.`;
  }
}

function newBoardButton({ record, isTournament }: Sitting): Button {
  const id = encodeId('mahjong.again', { layout: record.layout, tournament: Number(isTournament) });
  return button('New board', id, 'success');
}

export function shuffleButton({ record: { id: board, version } }: Sitting): Button {
  return button('Shuffle', encodeId('mahjong.shuffle', { board, version }), 'primary');
}

function controls(sitting: Sitting): Row[] {
  const { record, board, played, undone } = sitting;
  const menus = board.isStuck ? [] : moveMenus(record.id, board.free);
  if (sitting.isTournament)
    return [...menus, ...buttonRow(board.isStuck && newBoardButton(sitting))];
  const key = { board: record.id, version: record.version };
  return [
    ...menus,
    ...buttonRow(
      board.isStuck && shuffleButton(sitting),
      button('Hint', encodeId('mahjong.hint', key)),
      disabledIf(played.length === 0, button('Undo', encodeId('mahjong.undo', key))),
      undone && button('Redo', encodeId('mahjong.redo', key)),
      board.isStuck && newBoardButton(sitting),
    ),
  ];
}

/** The board in words, for a screen reader. */
function textFields({ board, removed }: Sitting): APIEmbedField[] {
  const gone = [
    ...groupBy(
      removed.toSorted((a, b) => a.id - b.id),
      ({ name }) => name,
    ),
  ].map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name));
  return [
    ...listFields(`Free tiles (${board.free.length})`, board.free.map(tileName)),
    { name: `Removed (${removed.length})`, value: gone.join(', ') || 'None yet' },
  ];
}

function durationText(time: number): string {
  const seconds = Math.round(time / 1000);
  const parts = [
    seconds >= 3600 && `${Math.floor(seconds / 3600)} h`,
    seconds >= 60 && `${Math.floor(seconds / 60) % 60} min`,
    `${seconds % 60} s`,
  ];
  return parts.filter(Boolean).join(' ');
}

function clearedView({ sitting, elapsed, credits }: BoardReport): Message {
  const players = credits.map(
    ({ name, pairs, paid }) =>
      `${bold(name)}: ${count(pairs, 'pair')}${paid ? `, ${paidText(paid)}` : ''}`,
  );
  const shown = linesThatFit(players, 3800);
  const description = lines(
    `🎉 **0 tiles left.** Cleared in **${durationText(elapsed)}**!`,
    '',
    ...shown,
    shown.length < players.length && `…and ${players.length - shown.length} more.`,
  );
  return {
    embeds: [{ color: COLORS.victory, title: titleOf(sitting), description }],
    rows: buttonRow(newBoardButton(sitting), button('Daily board', encodeId('mahjong.daily', {}))),
  };
}

export function boardView(report: BoardReport, { inWords = false } = {}): Message {
  const { sitting } = report;
  const { board, isTournament } = sitting;
  if (board.isClear) return clearedView(report);
  const { file, link } = boardPicture(board);
  const wayOut = isTournament
    ? 'This tournament is over.'
    : 'Shuffle, undo, or let a hint find where it went wrong.';
  const description = lines(
    `**${board.tiles.length} tiles left** · ${count(board.openPairs, 'pair')} open`,
    eventText(report),
    isTournament &&
      `⏱️ The clock started ${timestamp(report.startedAt)}. No hints, undo or shuffle.`,
    board.isStuck && `🚫 **No move is left.** ${wayOut}`,
  );
  return {
    embeds: [
      {
        color: board.isStuck ? COLORS.warning : COLORS.mahjong,
        title: titleOf(sitting),
        description,
        fields: inWords ? textFields(sitting) : [],
        image: link,
        footer: {
          text: 'A tile is free with nothing on top and one side open. Higher tiles have thicker, coloured edges.',
        },
      },
    ],
    files: [file],
    rows: controls(sitting),
  };
}
