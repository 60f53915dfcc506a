import type { Effect, Element } from '../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import { button, type Button } from '../../../platform/discord/components.js';
import type { AttachedPicture } from '../../../platform/pictures/picture.js';
import { markup, moment, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Pet } from '../pet.js';
import { attachPortraits } from '../pictures/index.js';
import type { Portrait } from '../pictures/portraits.js';
import type { Energy } from '../referee.js';

const BAR_LENGTH = 10;

export function elementText(element: Element): Phrase {
  return phrase(`pets-word-${element}`);
}

export function effectText(effect: Effect): Phrase {
  return phrase(`pets-effect-${effect}`);
}

/** Adds an element to the end of a line of data, if there is one. */
export function withElement(line: Phrase, element: Element | null): Phrase {
  return element ? phrase('pets-line-with-element', { line, element: elementText(element) }) : line;
}

/** `██████░░░░ 24/40`. It is empty only at zero, and full only when full. */
export function bar(value: number, most: number): Phrase {
  const rounded = Math.round((BAR_LENGTH * value) / most);
  const filled = Math.min(
    Math.max(rounded, value > 0 ? 1 : 0),
    BAR_LENGTH - (value < most ? 1 : 0),
  );
  const blocks = '█'.repeat(filled) + '░'.repeat(BAR_LENGTH - filled);
  return phrase('pets-bar', { blocks: markup(`\`${blocks}\``), value, most });
}

/** Its element now, or the one to come. */
export function petElementText({ element, species }: Pet): Phrase {
  if (element) return elementText(element);
  return species.element
    ? phrase('pets-future-element', {
        element: elementText(species.element),
        level: EVOLUTION_LEVEL,
      })
    : phrase('pets-never-evolves');
}

/** `**Sparky** ✨ · level 3 Ashkit`. */
export function petLine(pet: Pick<Pet, 'name' | 'isSpecial' | 'level' | 'species'>): Phrase {
  const { level, species } = pet;
  const name = phrase(pet.isSpecial ? 'pets-name-special' : 'pets-name', { name: pet.name });
  return pet.name === species.name
    ? phrase('pets-line', { name, level })
    : phrase('pets-line-with-species', { name, level, species: species.name });
}

/** When spent energy returns. It cannot go in a footer, where Discord shows no times. */
export function refillText(t: Translator, { left, refillsAt }: Energy): string | false {
  return left === 0 && t('pets-refill', { date: moment(refillsAt, 'f'), when: moment(refillsAt) });
}

export function energyText({ left, perDay }: Energy): Phrase {
  return phrase('pets-energy', { left, perDay });
}

export function portraitOf({ species, element, isSpecial }: Pet): Portrait {
  return {
    species: species.name,
    element: species.element,
    isEvolved: element !== null,
    isSpecial,
  };
}

export function portraitFile(t: Translator, pet: Pet): AttachedPicture {
  const {
    element,
    isSpecial,
    species: { name: species },
  } = pet;
  const description = element
    ? t.plain(isSpecial ? 'pets-portrait-special-evolved' : 'pets-portrait-evolved', {
        species,
        element: elementText(element),
      })
    : t.plain(isSpecial ? 'pets-portrait-special' : 'pets-portrait', { species });
  return attachPortraits('portrait', description, [portraitOf(pet)]);
}

/** Acts for whoever presses it: with this pet if it is theirs, or else with their active one. */
export function battleButton(
  t: Translator,
  pet?: string,
  label = t.plain('pets-button-wild-battle'),
): Button {
  return button(label, encodeId('battle.start', { pet }), 'primary');
}

export function progressButton(t: Translator, pet?: string): Button {
  return button(t.plain('pets-button-progress'), encodeId('pet.road', { pet }));
}
