import { titleNote } from '../classroom/views/imports.js';
import { SPECIES_TABLE, speciesCells } from '../features/pets/species-table.js';
import { readClassList } from '../features/teacher/class-list/reader.js';
import { ID_KINDS } from '../features/teacher/gradebook/student.js';
import { ROSTER_TABLE, rosterCells } from '../features/war/roster-table.js';
import { toCsv, type Cell } from '../platform/tables/csv.js';
import { readTable, type Table } from '../platform/tables/table.js';
import { inEnglish } from '../platform/text/words.js';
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

/** Prints the ids that /class enrol would keep. @throws Refusal that lists what is wrong with the file. */
export async function checkClassList(path: string): Promise<void> {
  const { students, titles } = await readClassList(await readTableFile(path));
  const kinds = ID_KINDS.filter((kind) => students.some((student) => student[kind]));
  print({ entries: students, titles }, (entries) => [
    kinds,
    ...entries.map((student) => kinds.map((kind) => student[kind] ?? '')),
  ]);
}

function print<Entry>(table: Table<Entry>, toCells: (entries: readonly Entry[]) => Cell[][]): void {
  const note = titleNote(table.titles);
  if (note) console.error(inEnglish().show(note));
  process.stdout.write(toCsv(toCells(table.entries)));
}
