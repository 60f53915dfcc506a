import { attach, paintersIn, type AttachedPicture } from '../../../platform/pictures/picture.js';
import type { Size } from './geometry.js';
import type { DrawnTile } from './tiles.js';

const CLOSE_UP = { width: 560, height: 200 };

const order = paintersIn<typeof import('./tiles.js')>('features/mahjong/pictures/tiles');

/** A whole board, or a tile or two. */
export function attachTiles(
  kind: 'board' | 'tiles',
  description: string,
  tiles: readonly DrawnTile[],
  size: Size = CLOSE_UP,
): AttachedPicture {
  return attach(kind, description, order('tilesPainting', tiles, size));
}
