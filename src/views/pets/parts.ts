import type { Pet } from '../../app/pets/pet.js';
import type { Energy } from '../../app/pets/referee.js';
import type { Element } from '../../domain/pets/element.js';
import { EVOLUTION_LEVEL } from '../../domain/pets/evolvable-cute-creature.js';
import type { Species } from '../../domain/pets/species.js';
import { formatNumber } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import { button, type Button } from '../components.js';
import { bold, escape } from '../format.js';
import { attach, type AttachedPicture, type Portrait } from '../pictures/picture.js';

const ELEMENT_ICONS: Record<Element, string> = { fire: '🔥', water: '💧', air: '🌪️', earth: '🌿' };
const BAR_LENGTH = 10;

export function elementText(element: Element): string {
  return `${ELEMENT_ICONS[element]} ${element}`;
}

/** `██████░░░░ 24/40`. It is empty only at zero, and full only when full. */
export function bar(value: number, most: number): string {
  const rounded = Math.round((BAR_LENGTH * value) / most);
  const filled = Math.min(
    Math.max(rounded, value > 0 ? 1 : 0),
    BAR_LENGTH - (value < most ? 1 : 0),
  );
  const blocks = '█'.repeat(filled) + '░'.repeat(BAR_LENGTH - filled);
  return `\`${blocks}\` ${formatNumber(value)}/${formatNumber(most)}`;
}

/** Plain text, for a suggestion. */
export function speciesLabel({ name, hp, attack, element }: Species): string {
  const fate = element ? `evolves into ${elementText(element)}` : 'never evolves';
  return `${name} · ${hp} HP · ${attack} attack · ${fate}`;
}

/** Its element now, or the one to come. */
export function natureText({ element, species }: Pet): string {
  if (element) return elementText(element);
  return species.element
    ? `${elementText(species.element)} at level ${EVOLUTION_LEVEL}`
    : 'never evolves';
}

/** `**Sparky** ✨ · level 3 Ashkit`. */
export function petLine(pet: Pick<Pet, 'name' | 'isSpecial' | 'level' | 'species'>): string {
  const kind = pet.name === pet.species.name ? '' : ` ${escape(pet.species.name)}`;
  return `${bold(pet.name)}${pet.isSpecial ? ' ✨' : ''} · level ${pet.level}${kind}`;
}

export function energyText({ left, perDay }: Energy): string {
  return `⚡ ${left} of ${perDay} energy left today`;
}

export function portraitOf({ species, element, isSpecial }: Pet): Portrait {
  return {
    species: species.name,
    element: species.element,
    isEvolved: element !== null,
    isSpecial,
  };
}

export function portraitFile(pet: Pet): AttachedPicture {
  const look = `${pet.isSpecial ? 'special ' : ''}${pet.element ? `evolved ${pet.element} ` : ''}`;
  const portraits = [portraitOf(pet)];
  return attach('portrait', `Portrait: ${look}${pet.species.name}`, {
    kind: 'portraits',
    portraits,
  });
}

/** Acts for whoever presses it, with their own active pet. */
export function battleButton(label = 'Wild battle'): Button {
  return button(label, encodeId('battle.start', {}), 'primary');
}

export function roadButton(): Button {
  return button('Road to evolution', encodeId('pet.road', {}));
}
