import { parseSpecies, SPECIES_LIMITS, type Species } from '../domain/pets/species.js';
import { Refusal } from '../domain/refusal.js';
import { quoted } from '../domain/text.js';
import type { Cell } from './csv.js';
import type { TableFormat } from './table.js';

type Column = 'name' | 'hp' | 'attack' | 'xp-value' | 'evolves' | 'element';

export const SPECIES_TABLE: TableFormat<Column, Species> = {
  holds: 'species',
  maxEntries: SPECIES_LIMITS.species,
  columns: {
    name: ['species', 'speciesname'],
    hp: ['maxhp', 'hitpoints', 'maxhitpoints', 'health'],
    attack: ['attackdamage', 'attackdmg', 'damage', 'dmg', 'atk'],
    'xp-value': ['xp', 'expvalue', 'exp', 'experiencevalue', 'experience'],
    evolves: ['evolvable', 'evolve', 'canevolve'],
    element: ['type'],
  },
  required: ['name', 'hp', 'attack', 'xp-value'],
  parse: (cells) => {
    // A spreadsheet's row of sums would otherwise pass for a species.
    if (/^((grand |sub)?totals?|sum|average):?$/i.test(cells.name) && cells.evolves === '') {
      throw new Refusal(
        `${quoted(cells.name)} looks like a row of totals; delete it, or say whether it evolves.`,
      );
    }
    return parseSpecies({ ...cells, xpValue: cells['xp-value'] });
  },
};

export function speciesCells(all: readonly Species[]): Cell[][] {
  return [
    Object.keys(SPECIES_TABLE.columns),
    ...all.map(({ name, hp, attack, xpValue, element }) => [
      name,
      hp,
      attack,
      xpValue,
      element ? 'yes' : 'no',
      element ?? '',
    ]),
  ];
}
