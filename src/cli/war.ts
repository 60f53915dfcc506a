import { existsSync } from 'node:fs';
import type { GearMode } from '../exercises/war/attack.js';
import type { MagicalCreature } from '../exercises/war/magical-creature.js';
import {
  MagicalCreaturesHelper,
  type HelperOptions,
} from '../exercises/war/magical-creatures-helper.js';
import { ROSTER_TABLE } from '../features/war/roster-table.js';
import { JavaCreature, makeCreature } from '../features/war/types/java-creature.js';
import { diceFromSeed } from '../platform/dice.js';
import { packagePath } from '../platform/package-root.js';
import { readTable } from '../platform/tables/table.js';
import { Refusal } from '../platform/text/refusal.js';
import { parseMoves } from './arguments.js';
import { readTableFile } from './read-file.js';
import type { Terminal } from './terminal.js';

const DEFAULT_FILE = 'creatures.txt';

export interface WarOptions {
  readonly moves?: number;
  readonly seed?: number;
  readonly gear: GearMode;
}

/** Plays the exercise's program on a roster file. With no file of its own, a folder gets the sample. */
export async function playInTerminal(
  terminal: Terminal,
  file: string | undefined,
  { moves, seed, gear }: WarOptions,
): Promise<void> {
  let path = file ?? DEFAULT_FILE;
  if (file === undefined && !existsSync(path)) {
    terminal.print(`There is no ${DEFAULT_FILE} here, so the sample roster plays.\n`);
    path = packagePath('data', DEFAULT_FILE);
  }
  const options = {
    gear,
    random: seed === undefined ? Math.random : diceFromSeed(seed).random,
    print: (line: string) => terminal.print(line),
    ask: (question: string) => terminal.ask(`${question} (y/n)`, parseYesNo),
  };
  // The bot's own reader forgives far more than `fillData` does, such as a header or a workbook.
  const { entries } = await readTable(await readTableFile(path), ROSTER_TABLE);
  const creatures = entries.map((entry) => makeCreature(entry));
  const helper = creatures.some((each) => each instanceof JavaCreature)
    ? await (await import('./mixed-war.js')).openMixedWar(creatures, options)
    : helperWith(creatures, options);
  helper.displayCreatures('The creatures');
  await helper.playGame(
    helper.isOver() ? 0 : (moves ?? (await terminal.ask('\nHow many moves?', parseMoves))),
  );
}

function helperWith(
  creatures: readonly MagicalCreature[],
  options: HelperOptions,
): MagicalCreaturesHelper {
  const helper = new MagicalCreaturesHelper(options);
  for (const creature of creatures) helper.add(creature);
  return helper;
}

function parseYesNo(typed: string): boolean {
  if (/^\s*y(es)?\s*$/i.test(typed)) return true;
  if (/^\s*no?\s*$/i.test(typed)) return false;
  throw new Refusal('terminal-yes-or-no');
}
