import { attach, paintersIn, type AttachedPicture } from '../../../platform/pictures/picture.js';
import type { Figure } from './figures.js';
import type { Portrait } from './portraits.js';
import type { Contest } from './scenes.js';

const orderPortrait = paintersIn<typeof import('./portraits.js')>(
  'features/pets/pictures/portraits',
);
const orderScene = paintersIn<typeof import('./scenes.js')>('features/pets/pictures/scenes');

/** Portraits side by side. */
export function attachPortraits(
  stem: string,
  description: string,
  portraits: readonly Portrait[],
): AttachedPicture {
  return attach(stem, description, orderPortrait('portraitsPainting', portraits));
}

export function attachBattle(description: string, contest: Contest): AttachedPicture {
  return attach('battle', description, orderScene('battlePainting', contest));
}

export function attachFights(description: string, fights: readonly Contest[]): AttachedPicture {
  return attach('fights', description, orderScene('fightsPainting', fights));
}

export function attachEvolution(
  description: string,
  before: Figure,
  after: Figure,
): AttachedPicture {
  return attach('evolution', description, orderScene('evolutionPainting', before, after));
}
