import { toCsv, type Cell } from '../tables/csv.js';
import { ROSTER_TABLE, rosterCells } from '../tables/roster-table.js';
import { SPECIES_TABLE, speciesCells } from '../tables/species-table.js';
import { readTable, type Table } from '../tables/table.js';
import { titleNote } from '../views/imports.js';
import { readTableFile } from './read-file.js';

/** Prints a roster or species file as clean CSV. @throws Refusal that lists what is wrong with it. */
export async function check(path: string, isSpecies: boolean): Promise<void> {
  const bytes = await readTableFile(path);
  if (isSpecies) return print(await readTable(bytes, SPECIES_TABLE), speciesCells);
  const columns = ROSTER_TABLE.required.length;
  print(await readTable(bytes, ROSTER_TABLE), (entries) =>
    rosterCells(entries).map((cells) => cells.slice(0, columns)),
  );
}

function print<Entry>(table: Table<Entry>, toCells: (entries: readonly Entry[]) => Cell[][]): void {
  const note = titleNote(table.titleLines);
  if (note) console.error(note);
  process.stdout.write(toCsv(toCells(table.entries)));
}
