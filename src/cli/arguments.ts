import { parseWhole } from '../domain/fields.js';
import { MAX_SEED } from '../domain/random.js';

export function parseMoves(typed: string): number {
  return parseWhole('number of moves', typed, 1, 1_000_000);
}

export function parseSeed(typed: string): number {
  return parseWhole('seed', typed, 0, MAX_SEED);
}
