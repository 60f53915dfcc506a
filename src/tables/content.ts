import { readFileSync } from 'node:fs';
import type { Species } from '../domain/pets/species.js';
import type { RosterEntry } from '../domain/war/roster.js';
import { packagePath } from '../package-root.js';
import { ROSTER_TABLE } from './roster-table.js';
import { SPECIES_TABLE } from './species-table.js';
import { readTextTable } from './table.js';

/** What the package ships for the games, from data/. */
export function loadContent(): {
  sampleRoster: readonly RosterEntry[];
  species: readonly Species[];
} {
  const read = (file: string): Buffer => readFileSync(packagePath('data', file));
  return {
    sampleRoster: readTextTable(read('creatures.txt'), ROSTER_TABLE).entries,
    species: readTextTable(read('species.csv'), SPECIES_TABLE).entries,
  };
}
