// Where tiles go in a picture. The board is seen from its lower right, so each layer lies a little
// further up and to the left, and shows its right and bottom sides.
import type { Place } from '../rules/layout.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Lengths are in units of which a tile is this many wide. */
export const TILE_WIDTH = 64;
/** How far a tile's top is from its base. */
export const THICKNESS = { x: 7, y: 10 };
/** Tiles are made shorter or taller, within these limits, so that a board fills its picture. */
const TILE_HEIGHT = { least: 67, wanted: 84, most: 104 };
const MARGIN = 8;
const MAX_ZOOM = 2.6;

/** There are few sizes, because a canvas is kept for each. */
const PICTURE_WIDTH = 832;
const HEIGHTS = [520, 624];
/**
 * The height that leaves room on a phone for a board's words and controls. Discord shows a picture
 * at most 300 px high, so one taller than `any` would not fill a phone's width.
 */
export const TALLEST = { crampedDaily: 484, tightDaily: 520, daily: 624, large: 676, any: 750 };

function spanOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

function tilesAlong(places: readonly Place[], axis: 'x' | 'y'): number {
  return spanOf(places.map((place) => place[axis])) / 2 + 1;
}

/** The lowest picture in which this board can fill the width, or else the tallest allowed. */
export function pictureSizeFor(places: readonly Place[], tallest: number): Size {
  const shape =
    (tilesAlong(places, 'y') * TILE_HEIGHT.wanted) / (tilesAlong(places, 'x') * TILE_WIDTH);
  // Small tiles need all the height that there is, for a face above a label.
  const areTilesSmall = tilesAlong(places, 'x') > 10;
  const lowest = HEIGHTS.find((height) => !areTilesSmall && height / PICTURE_WIDTH >= shape);
  return { width: PICTURE_WIDTH, height: Math.min(lowest ?? tallest, tallest) };
}

/** The top of a tile. */
export function topOf({ x, y, layer }: Place, tileHeight: number): Box {
  return {
    x: (x * TILE_WIDTH) / 2 - layer * THICKNESS.x,
    y: (y * tileHeight) / 2 - layer * THICKNESS.y,
    width: TILE_WIDTH,
    height: tileHeight,
  };
}

/** The part of an uncovered tile's top that no higher tile hides. Its face and label go there. */
export function visiblePartOf(tile: Place, all: readonly Place[], tileHeight: number): Box {
  const top = topOf(tile, tileHeight);
  let { width, height } = top;
  const higher = all.filter(
    ({ x, y, layer }) => layer > tile.layer && x > tile.x - 2 && y > tile.y - 2,
  );
  // Tiles straight beside or below come first, since their cut may also clear one at the corner.
  for (const other of higher.sort((a, b) => a.x + a.y - b.x - b.y)) {
    const { x, y } = topOf(other, tileHeight);
    const [clearWidth, clearHeight] = [x - top.x, y - top.y];
    if (clearWidth >= width || clearHeight >= height) continue;
    if (clearWidth / width > clearHeight / height) width = clearWidth;
    else height = clearHeight;
  }
  return { ...top, width, height };
}

function boundsOf(places: readonly Place[], tileHeight: number): Box {
  const tops = places.map((place) => topOf(place, tileHeight));
  const [xs, ys] = [tops.map(({ x }) => x), tops.map(({ y }) => y)];
  return {
    x: Math.min(...xs),
    y: Math.min(...ys),
    width: spanOf(xs) + TILE_WIDTH + THICKNESS.x,
    height: spanOf(ys) + tileHeight + THICKNESS.y,
  };
}

/** How tiles are fitted to a picture. `x` and `y` are the pixel that the origin falls on. */
export interface Framing {
  readonly tileHeight: number;
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

/** Centres these tiles, as large as fits: the picture closes in as a board empties. */
export function frame(places: readonly Place[], picture: Size): Framing {
  const [width, height] = [picture.width - 2 * MARGIN, picture.height - 2 * MARGIN];
  const usual = boundsOf(places, TILE_HEIGHT.wanted);
  const fullZoom = Math.min(MAX_ZOOM, width / usual.width);
  const sparePerRow = (height / fullZoom - usual.height) / tilesAlong(places, 'y');
  const tallest = fullZoom < 1.3 ? TILE_HEIGHT.most : TILE_HEIGHT.wanted + 6;
  const tileHeight = Math.max(
    TILE_HEIGHT.least,
    Math.min(tallest, TILE_HEIGHT.wanted + sparePerRow),
  );
  const bounds = boundsOf(places, tileHeight);
  const zoom = Math.min(fullZoom, height / bounds.height);
  return {
    tileHeight,
    zoom,
    x: picture.width / 2 - zoom * (bounds.x + bounds.width / 2),
    y: picture.height / 2 - zoom * (bounds.y + bounds.height / 2),
  };
}
