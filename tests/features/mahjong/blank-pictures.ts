import { vi } from 'vitest';
import { studio } from '../../../src/platform/pictures/studio.js';

/**
 * Sends a few bytes in place of each picture, since drawing is most of what a move costs. Calling
 * `mockRestore` on the result brings the real pictures back.
 */
export function skipDrawing() {
  return vi.spyOn(studio, 'run').mockResolvedValue(Uint8Array.of(0xff, 0xd8, 0xff, 0xd9));
}
