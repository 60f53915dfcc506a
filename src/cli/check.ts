import { titleNote } from '../classroom/views/imports.js';
import { SPECIES_TABLE, speciesCells } from '../features/pets/species-table.js';
import { ROSTER_TABLE, rosterCells } from '../features/war/roster-table.js';
import { toCsv, type Cell } from '../platform/tables/csv.js';
import { readTable, type Table } from '../platform/tables/table.js';
import { inEnglish } from '../platform/text/words.js';
import { readTableFile } from './read-file.js';

export { checkClassList } from './check-class-list.js';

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
  const note = titleNote(table.titles);
  if (note) console.error(inEnglish().show(note));
  process.stdout.write(toCsv(toCells(table.entries)));
}
