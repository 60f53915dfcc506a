import type { HouseRules } from '../../../exercises/war/gear.js';
import type { Result } from '../../../java/index.js';
import type { View } from '../../../platform/discord/reply.js';
import { inEngine } from '../engine.js';
import type { LabCase } from './case.js';
import type { Example } from './example.js';
import { printing } from './java.js';
import { petAttack } from './pets/attack.js';
import { levelUp } from './pets/level-up.js';
import { exampleView } from './view.js';
import { warAttack } from './war/attack.js';

export function exampleOf(labCase: LabCase, rules: HouseRules = {}): Example {
  if (labCase.exercise === 'war') return warAttack(labCase, rules);
  return labCase.exercise === 'attack' ? petAttack(labCase) : levelUp(labCase);
}

/** The program that a member can edit. */
export function codeOf(labCase: LabCase): string {
  const { setUp, action, watched } = exampleOf(labCase);
  return [...setUp, action, ...watched.flatMap(printing)].join('\n');
}

/** Its output begins with each watched value before the action, and ends with each after it. */
export async function resultOf(labCase: LabCase, rules: HouseRules = {}): Promise<Result> {
  const { setUp, action, watched } = exampleOf(labCase);
  const prints = watched.flatMap(printing);
  const code = [...setUp, ...prints, action, ...prints].join('\n');
  const program = { code, seed: labCase.exercise === 'attack' ? labCase.roll : 0, ...rules };
  const result = await inEngine('run', program, setUp.length + prints.length + 1);
  if (result.end.kind === 'finished') return result;
  throw new Error(`An example of the lab ended as ${JSON.stringify(result.end)}.`);
}

/** @param canShow Whether the reader is offered to post it in the channel. */
export async function runCase(
  labCase: LabCase,
  canShow: boolean,
  rules: HouseRules = {},
): Promise<View> {
  const result = await resultOf(labCase, rules);
  const run = { labCase, example: exampleOf(labCase, rules), result };
  return (t) => exampleView(t, run, canShow);
}
