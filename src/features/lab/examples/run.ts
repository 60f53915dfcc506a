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

export function codeOf(labCase: LabCase): string {
  const { setUp, action, shown } = exampleOf(labCase);
  return [...setUp, action, ...printing(shown)].join('\n');
}

export async function resultOf(labCase: LabCase, rules: HouseRules = {}): Promise<Result> {
  const program = { code: codeOf(labCase), seed: labCase.exercise === 'attack' ? labCase.roll : 0 };
  const result = await inEngine(
    'run',
    { ...program, ...rules },
    exampleOf(labCase).setUp.length + 1,
  );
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
  const run = { labCase, example: exampleOf(labCase, rules), code: codeOf(labCase), result };
  return (t) => exampleView(t, run, canShow);
}
