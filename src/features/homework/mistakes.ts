// The mistakes that students make in the exercises' classes. A test plants each, and sees it caught.
import { EXERCISES, type Exercise } from '../../classroom/course-parts.js';

function madeIn<Id extends string>(
  exercises: readonly Exercise[],
  ids: Id[],
): { id: Id; exercises: readonly Exercise[] }[] {
  return ids.map((id) => ({ id, exercises }));
}

export const MISTAKES = [
  ...madeIn(EXERCISES, ['declared-type', 'override-runs-parent', 'tostring-not-extended']),
  ...madeIn(
    ['war'],
    [
      'genie-kills-genie',
      'shield-ignores-dragon',
      'forty-too-young',
      'goblins-kill',
      'dragon-dies',
      'kills-itself',
      'strings-by-identity',
    ],
  ),
  ...madeIn(
    ['pets'],
    [
      'bonus-every-level',
      'bonus-replaces-gains',
      'evolves-late',
      'immune-resisted-swapped',
      'elemental-too-early',
      'letter-ranges',
      'level-cost-stops',
      'xp-lost',
      'evolves-only-if-special',
    ],
  ),
  ...madeIn(
    ['tiles'],
    [
      'instanceof-class-test',
      'cast-before-test',
      'pictures-compare-names',
      'bamboo1-is-bamboo',
      'flower-matches-suit',
    ],
  ),
] as const;

export type MistakeId = (typeof MISTAKES)[number]['id'];
