import { nameKey } from '../domain/text.js';
import { parseEntry, ROSTER_LIMITS, type RosterEntry } from '../domain/war/roster.js';
import type { Cell } from './csv.js';
import type { TableFormat } from './table.js';

export interface RosterRow extends RosterEntry {
  readonly isAlive: boolean;
}

export const ROSTER_TABLE: TableFormat<keyof RosterEntry | 'status', RosterRow> = {
  holds: 'creatures',
  maxEntries: ROSTER_LIMITS.creatures,
  columns: {
    name: ['creaturename', 'names', 'creature'],
    type: ['creaturetype', 'types', 'kind', 'species', 'race'],
    color: ['colour', 'creaturecolor', 'creaturecolour', 'colors', 'colours'],
    age: ['creatureage', 'ages', 'ageinyears', 'ageyears', 'years', 'yearsold'],
    status: [],
  },
  required: ['name', 'type', 'color', 'age'],
  parse: (cells) => ({ ...parseEntry(cells), isAlive: nameKey(cells.status) !== 'fallen' }),
};

export function rosterCells(rows: readonly RosterRow[]): Cell[][] {
  return [
    Object.keys(ROSTER_TABLE.columns),
    ...rows.map((row) => [row.name, row.type, row.color, row.age, statusOf(row)]),
  ];
}

function statusOf({ isAlive }: RosterRow): string {
  return isAlive ? 'alive' : 'fallen';
}
