import type { AnyFeature } from '../classroom/feature.js';
import { course } from './course/index.js';
import { lab } from './lab/index.js';
import { mahjong } from './mahjong/index.js';
import { pets } from './pets/index.js';
import { quiz } from './quiz/index.js';
import { teacher } from './teacher/index.js';
import { today } from './today/index.js';
import { war } from './war/index.js';
import { workshop } from './workshop/index.js';

/** Every feature, in the order in which /help and /profile show them. */
export const FEATURES = {
  war,
  pets,
  mahjong,
  lab,
  quiz,
  workshop,
  teacher,
  course,
  today,
} satisfies Record<string, AnyFeature>;

/** The games that pay points. */
export const GAMES = Object.values<AnyFeature>(FEATURES).flatMap(({ games = [] }) => games);
