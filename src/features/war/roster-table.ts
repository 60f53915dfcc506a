import { once } from 'es-toolkit/function';
import type { Cell } from '../../platform/tables/csv.js';
import type { TableFormat } from '../../platform/tables/format.js';
import { readShippedTable } from '../../platform/tables/table.js';
import { looseKey } from '../../platform/text/names.js';
import { parseEntry, ROSTER_LIMITS, type RosterEntry } from './rules/roster-entry.js';

export interface RosterRow extends RosterEntry {
  readonly isAlive: boolean;
}

const FALLEN = /^(fallen|fell|dead|died|deceased|defeated|killed|slain)$/;

type Column = keyof RosterEntry | 'status';

export const ROSTER_TABLE: TableFormat<Column, RosterRow> = {
  maxEntries: ROSTER_LIMITS.creatures,
  columns: {
    name: ['creaturename', 'names', 'creature'],
    type: ['creaturetype', 'types', 'kind', 'species', 'race'],
    color: ['colour', 'creaturecolor', 'creaturecolour', 'colors', 'colours'],
    age: ['creatureage', 'ages', 'ageinyears', 'ageyears', 'years', 'yearsold'],
    status: [],
  },
  required: ['name', 'type', 'color', 'age'],
  parse: (cells) => parseRow(cells),
};

/** The creatures that a new server starts with. */
export const sampleRoster = once(() => readShippedTable('creatures.txt', ROSTER_TABLE));

/** For a server, which may have types of its own. */
export function rosterTableWith(types: readonly string[]): typeof ROSTER_TABLE {
  return { ...ROSTER_TABLE, parse: (cells) => parseRow(cells, types) };
}

function parseRow(cells: Record<Column, string>, types?: readonly string[]): RosterRow {
  return { ...parseEntry(cells, types), isAlive: !FALLEN.test(looseKey(cells.status)) };
}

export function rosterCells(rows: readonly RosterRow[]): Cell[][] {
  return [
    Object.keys(ROSTER_TABLE.columns),
    ...rows.map((row) => [row.name, row.type, row.color, row.age, statusOf(row)]),
  ];
}

function statusOf({ isAlive }: RosterRow): string {
  return isAlive ? 'alive' : 'fallen';
}
