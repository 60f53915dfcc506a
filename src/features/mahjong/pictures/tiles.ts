import { groupBy, itemAt } from '../../../platform/lists.js';
import type { Context, Painting } from '../../../platform/pictures/art.js';
import type { Place } from '../rules/layout.js';
import { frame, THICKNESS, topOf, visiblePartOf, type Box, type Size } from './geometry.js';
import { FACE_SIZE, fillRounded, paintFace, write } from './tile-face.js';

/** A tile at a place, in half tiles. A covered one has no face, and only a free one has a label. */
export interface DrawnTile extends Place {
  readonly face?: string | undefined;
  /** A wind's letter, in the reader's language. */
  readonly letter?: string | undefined;
  readonly label?: string | undefined;
  readonly isFree: boolean;
  readonly isMarked?: boolean;
}

const FELT = '#17493a';
const OUTLINE = '#2b2012';
const CORNER = 7;
/** A tile that is not free lies in shade, which is deeper the lower it is. */
const SHADES = ['#a09d90', '#b1ae9f', '#c0bcad', '#ccc8b9'];
/** A tile is ivory on a bamboo back. Each slice is its colour, and its share of the way down. */
const SLICES = [
  ['#8a4f12', 1],
  ['#d9a95b', 0.5],
] as const;
/**
 * A shadow is this many thicknesses long, and its halo shows a step where the sides face away.
 * Both are hard, because a blur is slow to draw.
 */
const SHADOW = { color: 'rgb(0 0 0 / 38%)', length: 1.8, halo: 4 };
const LABEL = { share: 0.36, leastHeight: 22, mostHeight: 34 };

/** A tile's outline, moved from its top towards its base by this many thicknesses. */
function slice(
  { x, y, width, height }: Box,
  depth: number,
  inset = 0,
): [number, number, number, number] {
  return [
    x + depth * THICKNESS.x + inset,
    y + depth * THICKNESS.y + inset,
    width - 2 * inset,
    height - 2 * inset,
  ];
}

function paintSides(context: Context, top: Box): void {
  fillRounded(context, OUTLINE, slice(top, 1, -0.5), CORNER);
  for (const [color, depth] of SLICES) fillRounded(context, color, slice(top, depth, 1), CORNER);
}

function paintTop(context: Context, top: Box, { layer, isFree, isMarked }: DrawnTile): void {
  const shade = itemAt(SHADES, Math.min(layer, SHADES.length - 1));
  fillRounded(context, OUTLINE, slice(top, 0, -0.5), CORNER);
  fillRounded(
    context,
    isMarked ? '#ffe94d' : isFree ? '#fffef8' : shade,
    slice(top, 0, 1.2),
    CORNER - 1,
  );
}

function paintMarkings(
  context: Context,
  { x, y, width, height }: Box,
  { face, letter, label, isFree, isMarked }: DrawnTile,
): void {
  const strip = label
    ? Math.max(LABEL.leastHeight, Math.min(LABEL.mostHeight, height * LABEL.share))
    : 0;
  const [middle, faceHeight] = [x + width / 2, height - strip];
  if (label) {
    const box = [x + 3, y + faceHeight, width - 6, strip - 3] as const;
    fillRounded(context, isMarked ? '#c4161c' : '#ffe38a', box, 5);
    write(
      context,
      label,
      isMarked ? '#fff' : '#111',
      strip * 1.12,
      middle,
      y + faceHeight + box[3] / 2,
      width - 9,
    );
  }
  if (!face) return;
  const scale = (Math.min(width, faceHeight) - 4) / FACE_SIZE;
  context.save();
  context.translate(middle, y + 1 + faceHeight / 2);
  context.scale(scale, scale);
  context.globalAlpha = isFree ? 1 : 0.8;
  paintFace(context, face, letter);
  context.restore();
}

/** Tiles on felt, painted from the lowest layer up, and in each from the far corner to the near. */
export function tilesPainting(tiles: readonly DrawnTile[], size: Size): Painting {
  const { tileHeight, zoom, ...origin } = frame(tiles, size);
  const inOrder = tiles.toSorted((a, b) => a.layer - b.layer || a.x + a.y - b.x - b.y);
  // Most sides and many tops are out of sight, and leaving them out halves the work.
  const taken = new Set(tiles.map(({ x, y, layer }) => [x, y, layer].join()));
  const has = (...place: number[]): boolean => taken.has(place.join());
  const showsTop = ({ x, y, layer }: Place): boolean => !has(x, y, layer + 1);
  const showsSides = ({ x, y, layer }: Place): boolean =>
    !(has(x + 2, y, layer) && has(x, y + 2, layer) && has(x + 2, y + 2, layer));
  const showsHalo = ({ x, y, layer }: Place): boolean =>
    layer > 0 && !(has(x - 2, y, layer) && has(x, y - 2, layer));
  const paint = (context: Context): void => {
    context.fillStyle = FELT;
    context.fillRect(0, 0, size.width, size.height);
    context.setTransform(zoom, 0, 0, zoom, origin.x, origin.y);
    for (const layer of groupBy(inOrder, (tile) => tile.layer).values()) {
      const tops = layer.filter(showsSides).map((tile) => topOf(tile, tileHeight));
      for (const top of tops) fillRounded(context, SHADOW.color, slice(top, SHADOW.length), CORNER);
      for (const tile of layer.filter(showsHalo)) {
        fillRounded(context, SHADOW.color, slice(topOf(tile, tileHeight), 0, -SHADOW.halo), CORNER);
      }
      for (const top of tops) paintSides(context, top);
      for (const tile of layer.filter(showsTop)) {
        paintTop(context, topOf(tile, tileHeight), tile);
        if (tile.face) paintMarkings(context, visiblePartOf(tile, tiles, tileHeight), tile);
      }
    }
  };
  return { ...size, paint };
}
