// Chooses the questions of each kind that has none yet: npx tsx scripts/questions/choose.ts
// Left to chance, most attacks would fail and most lines would compile, and a guesser would learn that.
import { writeFileSync } from 'node:fs';
import { range, sum } from 'es-toolkit/math';
import { format, resolveConfig } from 'prettier';
import type { MistakeId } from '../../src/features/learn/mistakes.js';
import { CHOSEN_SEEDS } from '../../src/features/learn/questions/chosen.js';
import { KINDS, questionWithId } from '../../src/features/learn/questions/index.js';
import { RECIPES } from '../../src/features/learn/questions/kinds/index.js';
import type { Recipe } from '../../src/features/learn/questions/kinds/kind.js';
import { questionFrom } from '../../src/features/learn/questions/question.js';
import { itemAt } from '../../src/platform/lists.js';
import { cluesOf } from './clues.js';
import { substanceOf } from './substance.js';

const FILE = 'src/features/learn/questions/chosen.ts';
const SEEDS_TRIED = 1500;
const MOST_IN_A_KIND = 48;
/** How many more or fewer times than chance one clue may be right within a kind. */
const MOST_SURPLUS = 3;
/** What a wrong answer with a known mistake behind it is worth, against a lean in the clues. */
const MISTAKE_WORTH = 1.5;
/** How many times more the first showing of a mistake is worth. Each further one is worth less. */
const RARITY_WORTH = 8;

/** The substance of every question chosen so far, in any kind. */
const taken = new Set(
  KINDS.flatMap(({ ids }) => ids.flatMap((id) => questionWithId(id) ?? [])).map(substanceOf),
);

interface Candidate {
  readonly seed: number;
  readonly substance: string;
  /** What it adds to each clue's surplus: a quarter less than 1 if right, and than 0 if wrong. */
  readonly leans: ReadonlyMap<string, number>;
  readonly mistakes: readonly (readonly MistakeId[])[];
}

function candidate(recipe: Recipe, seed: number): Candidate[] {
  const question = questionFrom(recipe, seed);
  if (!question || taken.has(substanceOf(question))) return [];
  const leans = new Map<string, number>();
  for (const [index, clues] of cluesOf(question).entries()) {
    const lean = Number(index === question.right) - 1 / 4;
    for (const clue of clues) leans.set(clue, (leans.get(clue) ?? 0) + lean);
  }
  const mistakes = question.answers
    .map((answer) => answer.mistakes)
    .filter(({ length }) => length > 0);
  return [{ seed, substance: substanceOf(question), leans, mistakes }];
}

/** Takes, one at a time, the question that best evens out the clues and shows the rarer mistakes. */
function chooseSeeds(recipe: Recipe): number[] {
  let left = range(1, SEEDS_TRIED + 1).flatMap((seed) => candidate(recipe, seed));
  const surplus = new Map<string, number>();
  const shown = new Map<MistakeId, number>();
  const seeds: number[] = [];

  const costOf = ({ leans, mistakes }: Candidate): number => {
    let cost = 0;
    for (const [clue, lean] of leans) {
      const before = surplus.get(clue) ?? 0;
      if (Math.abs(before + lean) > MOST_SURPLUS) return Infinity;
      cost += (before + lean) ** 2 - before ** 2;
    }
    const novelty = sum(mistakes.flat().map((id) => RARITY_WORTH / (1 + (shown.get(id) ?? 0))));
    return cost - MISTAKE_WORTH * (mistakes.length + novelty);
  };

  while (seeds.length < MOST_IN_A_KIND) {
    const costs = left.map(costOf);
    const lowest = Math.min(...costs);
    if (lowest === Infinity) break;
    const best = itemAt(left, costs.indexOf(lowest));
    seeds.push(best.seed);
    taken.add(best.substance);
    for (const [clue, lean] of best.leans) surplus.set(clue, (surplus.get(clue) ?? 0) + lean);
    for (const id of best.mistakes.flat()) shown.set(id, (shown.get(id) ?? 0) + 1);
    left = left.filter(({ substance }) => substance !== best.substance);
  }
  console.log(`${recipe.id}: ${seeds.length} questions`);
  return seeds.sort((one, other) => one - other);
}

const chosen = Object.fromEntries(
  RECIPES.map((recipe) => [recipe.id, CHOSEN_SEEDS[recipe.id] ?? chooseSeeds(recipe)]),
);
const source = `// Written by scripts/questions/choose.ts. Members' answers name these seeds, so none is ever removed.

/** For each kind, the seeds whose questions are distinct and together give a guesser no clue. */
export const CHOSEN_SEEDS: Readonly<Record<string, readonly number[]>> = ${JSON.stringify(chosen)};
`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
