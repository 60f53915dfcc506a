import type { APISelectMenuOption } from 'discord-api-types/v10';
import { MAX_OPTIONS, selectRow } from '../../../platform/discord/components.js';
import type { Row } from '../../../platform/discord/reply.js';
import { groupBy } from '../../../platform/lists.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { SharedGame } from '../shared-game.js';
import { MAX_FREE } from '../daily-deals/index.js';
import { Board, byFace, type BoardTile } from '../rules/board.js';

/** A message has five rows: one for each of these, and one for the buttons. */
const SUITS = ['circle', 'bamboo', 'character', 'other'] as const;

/** It is the same in every language, because `parsePair` reads it back. */
export function tileName({ label, face }: Pick<BoardTile, 'label' | 'face'>): string {
  return `${label} · ${face.name}`;
}

function suitOf({ face }: BoardTile): string {
  return /^(\w+) \d$/.exec(face.name)?.[1]?.toLowerCase() ?? 'other';
}

/** If a menu cannot hold them all, the tiles that have no free match are the first to be left out. */
function optionsFor(tiles: readonly BoardTile[]): APISelectMenuOption[] {
  const kinds = [...groupBy(tiles, ({ face }) => face.kind).values()];
  const kept = kinds
    .sort((a, b) => b.length - a.length)
    .flat()
    .slice(0, MAX_OPTIONS);
  return byFace(kept).map((tile) => ({ label: tileName(tile), value: String(tile.id) }));
}

/** A suit with too few tiles to pick from keeps its row, so that the others do not move. */
function suitMenu(t: Translator, id: string, suit: string, tiles: readonly BoardTile[]): Row[] {
  const suits = phrase(`mahjong-suit-${suit}`);
  const options = optionsFor(tiles);
  if (options.length >= 2)
    return selectRow(id, t.plain('mahjong-menu-suits', { suits }), options, 2);
  const text = t.plain('mahjong-menu-no-pair', { suits });
  return selectRow(id, text, options.length > 0 ? options : [{ label: text, value: 'none' }]).map(
    (row) => ({ ...row, components: row.components.map((menu) => ({ ...menu, disabled: true })) }),
  );
}

/**
 * Selects in which a move is two picks, in the order of the faces. A small layout has one. A large
 * one has a menu for each suit, in the same place for the whole game.
 */
export function moveMenus(t: Translator, { record, board, dealt }: SharedGame): Row[] {
  const idOf = (menu: number): string =>
    encodeId('mahjong.pick', { board: record.id, menu, touchedAt: record.touchedAt });
  const isSmall = new Board(board.layout, dealt).free.length <= MAX_FREE;
  if (isSmall && board.free.length <= MAX_OPTIONS) {
    return selectRow(idOf(0), t.plain('mahjong-menu-all'), optionsFor(board.free), 2);
  }
  const bySuit = groupBy(board.free, suitOf);
  return SUITS.flatMap((suit, menu) => suitMenu(t, idOf(menu), suit, bySuit.get(suit) ?? []));
}
