import type { AgendaItem } from '../../../classroom/hooks.js';
import type { Caller } from '../../../classroom/caller.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { PetParts } from '../parts.js';
import { huntButton } from './views/parts.js';

export const HUNT_ITEM = 'hunt';

/** The hunt's line on /today. */
export function huntItem({ hunts, owned }: PetParts, caller: Caller): AgendaItem {
  const { left } = hunts.energy(caller);
  const pet = owned.active(caller);
  return {
    name: HUNT_ITEM,
    part: 'hunt',
    order: 3,
    isDone: left === 0,
    line: pet
      ? phrase('pets-today', { left, name: pet.name, level: pet.level })
      : phrase('pets-today-no-pet'),
    button: huntButton,
  };
}
