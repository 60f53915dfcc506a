import type { Effect, Element } from '../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import { button, type Button } from '../../../platform/discord/components.js';
import type { AttachedPicture } from '../../../platform/pictures/picture.js';
import { shorten } from '../../../platform/text/names.js';
import { markup, moment, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Pet } from '../pet.js';
import { attachPortraits } from '../pictures/index.js';
import type { Portrait } from '../pictures/portraits.js';
import type { Energy } from '../referee.js';

const BAR_LENGTH = 10;
const SHORT_NAME = 14;

export function elementText(element: Element): Phrase {
  return phrase(`pets-word-${element}`);
}

/** An element's emoji alone, where a line has no room for its name. */
export function elementIcon(element: Element): Phrase {
  return phrase(`pets-icon-${element}`);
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

/** As much of a name as leaves room on its line for a level. */
export function shortName(name: string): string {
  return shorten(name, SHORT_NAME);
}

function petName({ name, isSpecial }: Pick<Pet, 'name' | 'isSpecial'>): Phrase {
  return phrase(isSpecial ? 'pets-name-special' : 'pets-name', { name });
}

/** `**Sparky** ✨ · level 20 🔥`, which fits one line of a phone. */
export function briefLine(pet: Pick<Pet, 'name' | 'isSpecial' | 'level' | 'element'>): Phrase {
  return withIcon(phrase('pets-line', { name: petName(pet), level: pet.level }), pet.element);
}

export function markedIfLent(pet: Phrase, isLent: boolean): Phrase {
  return isLent ? phrase('lineup-lent', { pet }) : pet;
}

export function withIcon(line: Phrase, element: Element | null): Phrase {
  return element ? phrase('pets-line-with-icon', { line, icon: elementIcon(element) }) : line;
}

/** `**Sparky** ✨ · level 3 Ashkit`. */
export function petLine(pet: Pick<Pet, 'name' | 'isSpecial' | 'level' | 'species'>): Phrase {
  const { level, species } = pet;
  const name = petName(pet);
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

/** Opens what an evolved pet's attack does to each element. */
export function newAttackButton(t: Translator, pet: string): Button {
  return button(t.plain('pets-button-new-attack'), encodeId('pet.road', { pet }));
}

export function trainButton(t: Translator, { id, trainings, memberId }: Pet): Button {
  const action = encodeId('pet.train', { pet: id, trainings }, memberId);
  return button(t.plain('pets-button-train'), action, 'primary');
}

/** Opens the book, whose menu adopts. The codec ignores the suffix, which lets the book's own button stand beside it. */
export function adoptButton(t: Translator, page = 1): Button {
  return button(t.plain('pets-button-adopt'), `${encodeId('book.page', { page })}:adopt`);
}

export function releaseButton(t: Translator): Button {
  return button(t.plain('pets-button-release-menu'), encodeId('pet.ask-release', {}));
}

/** Opens a menu of classmates to challenge. */
export function duelButton(t: Translator): Button {
  return button(t.plain('lineup-button-rivals'), encodeId('lineup.rivals', {}));
}
