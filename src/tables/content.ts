import { readFileSync } from 'node:fs';
import type { RosterEntry } from '../domain/war/roster.js';
import { packagePath } from '../package-root.js';
import { ROSTER_TABLE } from './roster-table.js';
import { readTextTable } from './table.js';

/** What the package ships for the games, from data/. */
export function loadContent(): { sampleRoster: readonly RosterEntry[] } {
  const read = (file: string): Buffer => readFileSync(packagePath('data', file));
  return { sampleRoster: readTextTable(read('creatures.txt'), ROSTER_TABLE).entries };
}
