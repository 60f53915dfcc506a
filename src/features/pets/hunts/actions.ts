import { among, encoderOf, type Actions } from '../../../platform/discord/actions.js';

const OFFER_KEY = { offer: String, pet: String, level: Number };

/** What the buttons and selects of a hunt and of the species book can ask for. */
export const HUNT_ACTIONS = {
  'hunt.open': {},
  'hunt.starter': { species: String },
  'hunt.fight': { ...OFFER_KEY, kind: among(['easy', 'rich', 'other']) },
  'hunt.rest': OFFER_KEY,
  'hunt.switch': {},
  'hunt.adopt': { species: String },
  'book.page': { page: Number },
  'book.adopt': {},
} as const satisfies Actions;

export const huntId = encoderOf(HUNT_ACTIONS);
