import type { APISelectMenuOption } from 'discord-api-types/v10';
import { MAX_OPTIONS, selectRow } from '../../../platform/discord/components.js';
import type { Row } from '../../../platform/discord/reply.js';
import { groupBy } from '../../../platform/lists.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { Translator, Writer } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { SharedGame } from '../shared-game.js';
import { MAX_FREE } from '../daily-deals/index.js';
import { facePhrase, suitOf } from '../faces/face-phrases.js';
import type { Face } from '../faces/faces.js';
import { Board, byFace, type BoardTile } from '../rules/board.js';
import type { Layout } from '../rules/layout.js';

/** A menu holds 25 options, so a set's 42 faces take two. Tiles that match share one. */
export const HALVES = ['first', 'second'] as const;

export function halfOf(face: Face): (typeof HALVES)[number] {
  const suit = suitOf(face);
  return suit === 'circle' || suit === 'bamboo' ? 'first' : 'second';
}

/** `parsePair` reads it back by the label before the dot. */
export function tileName(t: Writer, { label, face }: Pick<BoardTile, 'label' | 'face'>): string {
  return `${label} · ${t.show(facePhrase(face))}`;
}

const largeLayouts = new WeakMap<Layout, boolean>();

/** Whether it starts with so many free tiles that it has two menus. */
export function isLarge(layout: Layout): boolean {
  let found = largeLayouts.get(layout);
  if (found === undefined) {
    const pieces = layout.places.map((_, id) => ({ id, face: 0, place: id }));
    largeLayouts.set(layout, (found = new Board(layout, pieces).free.length > MAX_FREE));
  }
  return found;
}

/** If a menu cannot hold them all, the tiles that have no free match are the first to be left out. */
function optionsFor(t: Translator, tiles: readonly BoardTile[]): APISelectMenuOption[] {
  const kinds = [...groupBy(tiles, ({ face }) => face.kind).values()];
  const kept = kinds
    .sort((a, b) => b.length - a.length)
    .flat()
    .slice(0, MAX_OPTIONS);
  return byFace(kept).map((tile) => ({ label: tileName(t.plain, tile), value: String(tile.id) }));
}

/** A menu with too few tiles to pick from keeps its row, so that the other does not move. */
function halfMenu(t: Translator, id: string, half: string, tiles: readonly BoardTile[]): Row[] {
  const suits = phrase(`mahjong-suit-${half}`);
  const options = optionsFor(t, tiles);
  if (options.length >= 2)
    return selectRow(id, t.plain('mahjong-menu-suits', { suits }), options, 2);
  const text = t.plain('mahjong-menu-no-pair', { suits });
  return selectRow(id, text, options.length > 0 ? options : [{ label: text, value: 'none' }]).map(
    (row) => ({ ...row, components: row.components.map((menu) => ({ ...menu, disabled: true })) }),
  );
}

/**
 * Selects in which a move is two picks, in the order of the faces. A small layout has one. A large
 * one has two, in the same place for the whole game.
 */
export function moveMenus(t: Translator, { record, board }: SharedGame): Row[] {
  const idOf = (menu: number): string =>
    encodeId('mahjong.pick', { board: record.id, menu, touchedAt: record.touchedAt });
  if (!isLarge(board.layout) && board.free.length <= MAX_OPTIONS) {
    return selectRow(idOf(0), t.plain('mahjong-menu-all'), optionsFor(t, board.free), 2);
  }
  const byHalf = groupBy(board.free, ({ face }) => halfOf(face));
  return HALVES.flatMap((half, menu) => halfMenu(t, idOf(menu), half, byHalf.get(half) ?? []));
}
