import type { SpeciesChange } from '../../app/pets/species-book.js';
import type { Species } from '../../domain/pets/species.js';
import { count } from '../../domain/text.js';
import type { Message } from '../../interaction/reply.js';
import { speciesCells } from '../../tables/species-table.js';
import { COLORS, escape, lines } from '../format.js';
import { csvView } from '../imports.js';

function ownText(size: number): string {
  return `This server has ${count(size, 'species', 'species')} of its own.`;
}

export function speciesChangeView(
  { action, ownCount }: SpeciesChange,
  note?: string | null,
): Message {
  const description = lines(
    `${escape(action)}.`,
    note,
    `${ownText(ownCount)} Members find them in **/pet adopt** and in the wild. Pets already adopted never change.`,
  );
  return { embeds: [{ color: COLORS.pets, title: 'Species', description }] };
}

export function speciesFileView(own: readonly Species[]): Message {
  const description = `${ownText(own.length)} Add rows in any spreadsheet, and bring the file back with **/species import**.`;
  return csvView(description, 'species.csv', speciesCells(own));
}
