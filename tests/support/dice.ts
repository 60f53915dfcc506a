import { expect, onTestFinished } from 'vitest';

/** Dice that give exactly these rolls. The test fails if one is missing or left over. */
export function scripted(...rolls) {
  onTestFinished(() => expect(rolls, 'rolls left over').toEqual([]));
  return () => {
    if (rolls.length === 0) throw new Error('The script has no roll left.');
    return rolls.shift();
  };
}

export const SEEDED = { seed: 2150, numRuns: 150 };
