import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Painting } from './art.js';
import type { Picture } from './picture.js';
import { portraitsPainting } from './portraits.js';
import { tilesPainting } from './tiles.js';

/** Pictures are drawn on this many canvases, which bounds their memory. The rest wait their turn. */
const EASELS = 2;
const MAX_WAITING = 500;
const JPEG_QUALITY = 88;

/** A canvas of each size that has been needed. Resizing one would allocate it again. */
type Easel = Map<string, Canvas>;

const free: Easel[] = Array.from({ length: EASELS }, () => new Map<string, Canvas>());
const waiting: ((easel: Easel) => void)[] = [];

function paintingOf(picture: Picture): Painting {
  switch (picture.kind) {
    case 'portraits':
      return portraitsPainting(picture.portraits);
    case 'tiles':
      return tilesPainting(picture.tiles, 560, 280);
    case 'board':
      return tilesPainting(picture.tiles, 1000, 750);
  }
}

/** Draws a picture as JPEG. Encoding happens off the main thread. */
export async function draw(picture: Picture): Promise<Buffer> {
  if (waiting.length >= MAX_WAITING) throw new Error('Too many pictures are waiting.');
  const easel = free.pop() ?? (await new Promise<Easel>((resolve) => waiting.push(resolve)));
  try {
    const painting = paintingOf(picture);
    const { width, height } = painting;
    const canvas = easel.get(`${width}x${height}`) ?? createCanvas(width, height);
    easel.set(`${width}x${height}`, canvas);
    const context = canvas.getContext('2d');
    context.reset(); // Also drops the last picture's recorded drawing, which would pile up.
    painting.paint(context);
    return await canvas.encode('jpeg', JPEG_QUALITY);
  } finally {
    const next = waiting.shift();
    if (next) next(easel);
    else free.push(easel);
  }
}
