import { button, type Button } from '../../../../platform/discord/components.js';
import { attach, paintersIn, type AttachedPicture } from '../../../../platform/pictures/picture.js';
import { percentage, type Percentage } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import type { Portrait } from '../../pictures/portraits.js';
import type { Species } from '../../rules/species.js';
import { huntId } from '../actions.js';
import type { Gallery } from '../gallery.js';

const order = paintersIn<typeof import('../gallery.js')>('features/pets/hunts/gallery');

export function huntButton(t: Translator): Button {
  return button(t.plain('pets-button-hunt'), huntId('hunt.open', {}), 'primary');
}

export function bookButton(t: Translator, page = 1): Button {
  return button(t.plain('pets-button-book'), huntId('book.page', { page }));
}

/** A whole percentage. It is 0 or 100 only for what is all but certain. */
export function percentOf(chance: number): Percentage {
  const isCertain = chance < 0.0001 || chance > 0.9999;
  const rounded = Math.round(100 * chance);
  return percentage(isCertain ? rounded : Math.min(99, Math.max(1, rounded)));
}

export function speciesPortrait({ name, element }: Species, isEvolved = false): Portrait {
  return { species: name, element, isEvolved, isSpecial: false };
}

export function attachGallery(
  stem: string,
  description: string,
  gallery: Gallery,
): AttachedPicture {
  return attach(stem, description, order('galleryPainting', gallery));
}
