import { describe, expect, it } from 'vitest';
import { loadLayouts } from '../../../src/features/mahjong/layouts.js';
import {
  frame,
  pictureSizeFor,
  TALLEST,
  topOf,
  visiblePartOf,
  type Box,
} from '../../../src/features/mahjong/pictures/geometry.js';
import { Board, type Pair } from '../../../src/features/mahjong/rules/board.js';
import { deal } from '../../../src/features/mahjong/rules/deal.js';
import { solve } from '../../../src/features/mahjong/rules/solver.js';
import { isLarge } from '../../../src/features/mahjong/views/menus.js';
import { diceFromSeed } from '../../../src/platform/dice.js';
import { without } from '../../java/checking.js';

const PHONE_WIDTH = 320;

const overlap = (a: Box, b: Box) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1e-6 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1e-6;

describe.each(loadLayouts())('the picture of $name', (layout) => {
  const size = pictureSizeFor(layout.places, isLarge(layout) ? TALLEST.large : TALLEST.any);

  it('fills the width', () => {
    const { zoom, tileHeight, x } = frame(layout.places, size);
    const left = Math.min(...layout.places.map((place) => x + zoom * topOf(place, tileHeight).x));
    expect(left).toBeGreaterThan(0);
    expect(left / size.width).toBeLessThan(0.04);
  });

  // The smallest layouts are also daily boards, whose pictures are lower.
  const lowest = isLarge(layout) ? size : pictureSizeFor(layout.places, TALLEST.crampedDaily);

  it('leaves room that no higher tile hides for each free face and label, all through a game', () => {
    const pieces = deal(layout, diceFromSeed(1).random);
    const moves = solve(layout, pieces) as Pair[];
    for (const played of moves.keys()) {
      const { tiles, free } = new Board(layout, without(pieces, moves.slice(0, played)));
      const { zoom, tileHeight } = frame(tiles, lowest);
      const pixels = (zoom * PHONE_WIDTH) / size.width;
      for (const tile of free) {
        const room = visiblePartOf(tile, tiles, tileHeight);
        const hiding = tiles.filter(
          (other) => other.layer > tile.layer && overlap(room, topOf(other, tileHeight)),
        );
        expect(hiding).toEqual([]);
        expect(room.width * pixels).toBeGreaterThan(15);
        expect(room.height * pixels).toBeGreaterThan(22);
      }
    }
  });
});
