// Joins the Java in data/homework and an exercise's rules into the one file that a student gets.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../platform/package-root.js';
import type { Exercise } from '../../classroom/course-parts.js';
import type { HouseRules } from '../../exercises/war/gear.js';
import { petRules } from './pet-rules.js';
import { rulesClass, type Rule } from './rule.js';
import { tileRules } from './tile-rules.js';
import { warRules } from './war-rules.js';

export const CHECK_FILE = 'Check.java';

/** `&&` is left out, since Windows' own PowerShell does not know it. */
export const CHECK_COMMANDS = [`javac ${CHECK_FILE}`, 'java Check'];

interface Check {
  readonly rules: (houseRules?: HouseRules) => Rule[];
  /** The Java class that holds its steps, and then any that only those steps use. */
  readonly classes: readonly [string, ...string[]];
}

export const CHECKS: Readonly<Record<Exercise, Check>> = {
  war: { rules: warRules, classes: ['WarSteps'] },
  pets: { rules: petRules, classes: ['PetSteps', 'Pet'] },
  tiles: { rules: tileRules, classes: ['TileSteps'] },
};

const SHARED_CLASSES = [
  'Steps',
  'Rule',
  'Verdict',
  'Causes',
  'Report',
  'Sources',
  'Gradescope',
  'Worker',
  'Terminal',
  'Classes',
  'Members',
];

const IMPORT = /^import .*;$/gm;

const written = new Map<string, string>();

/** The text of Check.java. It is written on first use. */
export function checkFile(exercise: Exercise, houseRules: HouseRules = {}): string {
  const goblinsHunt = exercise === 'war' && houseRules.goblinsHunt === true;
  const key = `${exercise} ${goblinsHunt}`;
  const text = written.get(key) ?? write(exercise, goblinsHunt);
  written.set(key, text);
  return text;
}

function write(exercise: Exercise, goblinsHunt: boolean): string {
  const { rules, classes } = CHECKS[exercise];
  const sources = [
    rulesClass(classes[0], rules({ goblinsHunt })),
    ...[...classes, ...SHARED_CLASSES].map(read),
  ];
  const imports = new Set(sources.flatMap((source) => source.match(IMPORT) ?? []));
  return read('Check')
    .replace('{{exercise}}', exercise)
    .replace('{{houseRule}}', goblinsHunt ? ' (goblins-hunt)' : '')
    .replace('// {{imports}}', [...imports].sort().join('\n'))
    .replace('    // {{classes}}', () => sources.map(nested).join('\n\n'));
}

function read(className: string): string {
  const path = packagePath('data', 'homework', `${className}.java`);
  return readFileSync(path, 'utf8').replaceAll('\r', '');
}

/** Inside Check, a class cannot collide with a student's class of the same name. */
function nested(source: string): string {
  return source
    .replace(IMPORT, '')
    .trim()
    .replace(/^(final )?class /m, 'static $&')
    .replace(/^(?=.)/gm, '    ');
}
