// A board in words, for a screen reader. It tells what the picture shows, and no more.
import { button, buttonRow, pageLabel, pagerRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { groupBy, itemAt, pageOf } from '../../../platform/lists.js';
import { COLORS, lines, linesThatFit } from '../../../platform/text/format.js';
import { list, phrase, type Phrase, type Value } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId, type BoardKind } from '../actions.js';
import { facePhrase } from '../faces/face-phrases.js';
import type { Face } from '../faces/faces.js';
import { byFace, type Board, type BoardTile } from '../rules/board.js';
import type { Place } from '../rules/layout.js';
import { outlookOf, runsOf, type Outlook } from '../rules/outlook.js';
import { soloButton } from '../solo/views/results.js';
import { playButton } from './board-parts.js';

/** A description holds 4,096 characters. */
const ROOM_A_PAGE = 3800;

export interface Described {
  readonly kind: BoardKind;
  readonly board: Board;
  readonly removed: readonly Face[];
  /** Whether the member has a board of the other kind too. */
  readonly hasOther: boolean;
}

/** Counted from 1, in whole tiles. A tile that lies between two rows is in row 2.5, say. */
function positionOf({ x, y, layer }: Place): Phrase {
  return phrase('mahjong-words-position', { layer: layer + 1, row: y / 2 + 1, column: x / 2 + 1 });
}

function tileInSight({ state, label, face }: BoardTile): Value {
  const name = facePhrase(face);
  return state === 'free' ? phrase('mahjong-tile', { label, name }) : name;
}

function outlookText(t: Translator, outlook: Outlook): string {
  const { tile, uncovered, uncoveredFree, stillCovered, released } = outlook;
  const blocked = uncovered - uncoveredFree;
  const effects = [
    released.length > 0 && t('mahjong-words-releases', { tiles: list(released.map(tileInSight)) }),
    uncoveredFree > 0 && t('mahjong-words-uncovers-free', { count: uncoveredFree }),
    blocked > 0 && t('mahjong-words-uncovers-blocked', { count: blocked }),
    stillCovered > 0 && t('mahjong-words-shares', { count: stillCovered }),
  ].filter(Boolean);
  return [
    t('mahjong-words-tile', { tile: tileInSight(tile), position: positionOf(tile) }),
    ...(effects.length > 0 ? effects : [t('mahjong-words-nothing')]),
  ].join(' ');
}

/** A line for each free tile, with those that match together. */
export function freeTileLines(t: Translator, board: Board): string[] {
  return byFace(board.free).map((tile) => outlookText(t, outlookOf(board, tile)));
}

function runLine(t: Translator, run: readonly BoardTile[]): string {
  // Covered tiles that follow each other are read as one count.
  const parts = run.flatMap((tile, index) => {
    if (tile.state !== 'covered') return [tileInSight(tile)];
    if (run[index - 1]?.state === 'covered') return [];
    const end = run.findIndex(({ state }, at) => at > index && state !== 'covered');
    return [phrase('mahjong-words-hidden', { count: (end < 0 ? run.length : end) - index })];
  });
  const tiles = list(parts, 'comma');
  return t('mahjong-words-run', { position: positionOf(itemAt(run, 0)), tiles });
}

/** The first page, which is all that a move needs. */
function summaryText(t: Translator, board: Board): string {
  const free = byFace(board.free).map(({ label, face }) =>
    phrase('mahjong-alt-tile', { label, name: facePhrase(face) }),
  );
  return lines(
    t('mahjong-status', { tiles: board.tiles.length, pairs: board.openPairs }),
    t('mahjong-free-tiles', { count: free.length, tiles: list(free, 'comma') }),
  );
}

function removedText(t: Translator, removed: readonly Face[]): string {
  const inOrder = removed.toSorted((a, b) => a.id - b.id);
  const tiles = [...groupBy(inOrder, ({ id }) => id).values()].map((alike) => {
    const [name, count] = [facePhrase(itemAt(alike, 0)), alike.length];
    return count > 1 ? phrase('mahjong-removed-several', { name, count }) : name;
  });
  if (tiles.length === 0) return t('mahjong-removed-none');
  return t('mahjong-removed-tiles', { count: removed.length, tiles: list(tiles, 'comma') });
}

function inPages(all: readonly string[]): string[] {
  const first = linesThatFit(all, ROOM_A_PAGE);
  return first.length === 0 ? [] : [first.join('\n'), ...inPages(all.slice(first.length))];
}

export function descriptionView(
  t: Translator,
  { kind, board, removed, hasOther }: Described,
  pageNumber = 1,
): Message {
  const details = inPages([
    t('mahjong-words-free-heading'),
    ...freeTileLines(t, board),
    '',
    t('mahjong-words-rows-heading'),
    ...runsOf(board).map((run) => runLine(t, run)),
    '',
    removedText(t, removed),
  ]);
  const page = pageOf([summaryText(t, board), ...details], { number: pageNumber, size: 1 });
  const idOf = (which: BoardKind, number = 1): string =>
    encodeId('mahjong.describe', { kind: which, page: number });
  const other = kind === 'solo' ? 'shared' : 'solo';
  return {
    embeds: [
      {
        color: COLORS.mahjong,
        title: t(`mahjong-words-title-${kind}`),
        description: lines(...page.items),
        footer: {
          text: lines(
            t.plain.show(pageLabel(page)),
            page.number === 1 && t.plain('mahjong-words-more'),
          ),
        },
      },
    ],
    rows: [
      ...pagerRow(t, page, (number) => idOf(kind, number)),
      ...buttonRow(
        kind === 'solo' ? soloButton(t) : playButton(t),
        button(t.plain('mahjong-words-button-again'), idOf(kind)),
        hasOther && button(t.plain(`mahjong-words-button-${other}`), idOf(other)),
      ),
    ],
  };
}
