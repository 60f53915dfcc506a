import { toCsv } from '../tables/csv.js';
import { ROSTER_TABLE, rosterCells } from '../tables/roster-table.js';
import { readTable } from '../tables/table.js';
import { titleNote } from '../views/imports.js';
import { readTableFile } from './read-file.js';

/** Prints a roster file as clean CSV. @throws Refusal that lists what is wrong with it. */
export async function check(path: string): Promise<void> {
  const { entries, titleLines } = await readTable(await readTableFile(path), ROSTER_TABLE);
  const note = titleNote(titleLines);
  if (note) console.error(note);
  const columns = ROSTER_TABLE.required.length;
  process.stdout.write(toCsv(rosterCells(entries).map((cells) => cells.slice(0, columns))));
}
