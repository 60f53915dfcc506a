import { groupBy } from '../../domain/lists.js';
import type { BoardTile } from '../../domain/mahjong/board.js';

import { encodeId } from '../../interaction/actions.js';
import type { Row } from '../../interaction/reply.js';
import { MAX_OPTIONS, selectRow } from '../components.js';

/** A message has five rows, and one is for the buttons. */
const MAX_MENUS = 4;

export function tileName({ label, face }: Pick<BoardTile, 'label' | 'face'>): string {
  return `${label} · ${face.name}`;
}

function suitOf({ face }: BoardTile): string {
  const suit = /^(\w+) \d$/.exec(face.name)?.[1];
  return suit ? `${suit.toLowerCase()}s` : 'winds and the rest';
}

/** Shares tiles among menus, with whole suits together where they fit and matches always together. */
function share(free: readonly BoardTile[]): BoardTile[][] {
  const suits = groupBy(
    free.toSorted((a, b) => a.face.id - b.face.id),
    suitOf,
  );
  const bundles = [...suits.values()].flatMap((suit) =>
    suit.length <= MAX_OPTIONS ? [suit] : [...groupBy(suit, ({ face }) => face.kind).values()],
  );
  const menus: BoardTile[][] = [];
  for (const bundle of bundles) {
    const menu = menus.find(({ length }) => length + bundle.length <= MAX_OPTIONS);
    if (menu) menu.push(...bundle);
    else menus.push(bundle);
  }
  return menus.slice(0, MAX_MENUS);
}

/** Selects in which a move is two picks. They list every free tile, in the order of the labels. */
export function moveMenus(board: string, free: readonly BoardTile[]): Row[] {
  const menus = share(free);
  return menus.flatMap((tiles, menu) => {
    const suits = [...new Set(tiles.map(suitOf))].join(', ');
    const options = tiles
      .toSorted((a, b) => a.id - b.id)
      .map((tile) => ({ label: tileName(tile), value: String(tile.id) }));
    const placeholder = menus.length === 1 ? 'Pick two matching tiles' : `Pick two: ${suits}`;
    return selectRow(encodeId('mahjong.pick', { board, menu }), placeholder, options, 2);
  });
}
