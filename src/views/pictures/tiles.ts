import type { Context, Painting } from './art.js';
import type { DrawnTile } from './picture.js';
import { FACE_SIZE, fillRounded, paintFace, write } from './tile-face.js';

/** A whole tile, in the units that it is drawn in. */
const TILE = { width: 64, height: 88, strip: 27 };
const MARGIN = 14;
const MAX_ZOOM = 2.6;
const FELT = '#12352b';

/**
 * Height shows as a deeper edge in a new colour, and a lighter grey. The edge stays inside the
 * tile's own cell, so that no tile ever hides part of a neighbour.
 */
const LAYERS = [
  { edge: '#4a3b28', blocked: '#9a9c98' },
  { edge: '#2f8cff', blocked: '#a9b4c2' },
  { edge: '#ff9416', blocked: '#c9bda9' },
  { edge: '#e64fe0', blocked: '#d0c0d0' },
  { edge: '#ff3b3b', blocked: '#dcc8c8' },
] as const;

function paintTile(context: Context, { layer, face, label, isFree, isMarked }: DrawnTile): void {
  const { edge, blocked } = LAYERS[layer] ?? LAYERS[4];
  const depth = 3 + 1.75 * Math.min(layer, LAYERS.length);
  const [width, height] = [TILE.width - 2 - depth, TILE.height - 2 - depth];
  fillRounded(context, '#07130f', [0, 0, TILE.width, TILE.height], 7);
  fillRounded(context, edge, [1, 1, TILE.width - 2, TILE.height - 2], 7);
  fillRounded(context, isMarked ? '#ffe94d' : isFree ? '#fff' : blocked, [1, 1, width, height], 6);
  const faceHeight = height - (label ? TILE.strip : 0);
  if (label) {
    fillRounded(
      context,
      isMarked ? '#c4161c' : '#16181d',
      [1, 1 + faceHeight, width, TILE.strip],
      5,
    );
    write(
      context,
      label,
      isMarked ? '#fff' : '#ffe14a',
      31,
      1 + width / 2,
      1 + faceHeight + TILE.strip / 2,
    );
  }
  if (!face) return;
  const scale = Math.min(width, faceHeight) / FACE_SIZE;
  context.translate(1 + width / 2, 1 + faceHeight / 2);
  context.scale(scale, scale);
  context.globalAlpha = isFree ? 1 : 0.75;
  paintFace(context, face);
  context.globalAlpha = 1;
}

/** Tiles on felt, as large as fits: the picture closes in as a board empties. */
export function tilesPainting(
  tiles: readonly DrawnTile[],
  width: number,
  height: number,
): Painting {
  const xs = tiles.map(({ x }) => (x * TILE.width) / 2);
  const ys = tiles.map(({ y }) => (y * TILE.height) / 2);
  const [left, right] = [Math.min(...xs), Math.max(...xs) + TILE.width];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys) + TILE.height];
  const zoom = Math.min(
    MAX_ZOOM,
    (width - 2 * MARGIN) / (right - left),
    (height - 2 * MARGIN) / (bottom - top),
  );
  const paint = (context: Context): void => {
    context.fillStyle = FELT;
    context.fillRect(0, 0, width, height);
    for (const tile of tiles.toSorted((a, b) => a.layer - b.layer)) {
      const x = width / 2 + zoom * ((tile.x * TILE.width) / 2 - (left + right) / 2);
      const y = height / 2 + zoom * ((tile.y * TILE.height) / 2 - (top + bottom) / 2);
      context.setTransform(zoom, 0, 0, zoom, x, y);
      paintTile(context, tile);
    }
  };
  return { width, height, paint };
}
