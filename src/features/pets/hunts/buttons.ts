import type { Buttons } from '../../../platform/discord/handler.js';
import { toReader, toUser, type Reply } from '../../../platform/discord/reply.js';
import type { ClickRequest } from '../../../platform/discord/request.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { PetParts } from '../parts.js';
import { tellAdopted } from '../replies.js';
import type { HUNT_ACTIONS } from './actions.js';
import type { Hunt, OfferKey } from './hunts.js';
import { bookPage, currentHunt, tellHunts } from './replies.js';

/** Nobody fights on chances that are no longer true: an old button shows the hunt as it is now. */
function ifCurrent(click: ClickRequest<OfferKey>, pets: PetParts, fight: () => Hunt[]): Reply {
  if (pets.hunts.isCurrent(click, click.args)) return tellHunts(click, pets, fight());
  // A second message, so that a double tap does not write over the first tap's result.
  return toUser(currentHunt(click, pets, phrase('pets-hunt-changed')));
}

export const HUNT_BUTTONS: Buttons<typeof HUNT_ACTIONS, PetParts> = {
  'hunt.open': {
    access: 'play',
    part: 'hunt',
    run: (click, pets) => toReader(click, currentHunt(click, pets)),
  },
  'hunt.starter': {
    access: 'play',
    part: 'hunt',
    run: (click, pets) => {
      if (pets.owned.active(click)) return toReader(click, currentHunt(click, pets));
      const { name, isSpecial } = pets.owned.adopt(click, click.args.species);
      const news = phrase(isSpecial ? 'pets-hunt-adopted-special' : 'pets-hunt-adopted', { name });
      return toReader(click, currentHunt(click, pets, news));
    },
  },
  'hunt.fight': {
    access: 'play',
    part: 'hunt',
    run: (click, pets) => ifCurrent(click, pets, () => [pets.hunts.fight(click, click.args.kind)]),
  },
  'hunt.rest': {
    access: 'play',
    part: 'hunt',
    run: (click, pets) => ifCurrent(click, pets, () => pets.hunts.fightRest(click)),
  },
  'hunt.switch': {
    access: 'play',
    part: 'hunt',
    run: (click, pets) => {
      pets.owned.choose(click, pets.owned.byId(click, click.values[0] ?? ''));
      return toReader(click, currentHunt(click, pets));
    },
  },
  'hunt.adopt': {
    access: 'play',
    run: (click, { owned }) => {
      const { species } = click.args;
      // A second tap shows the same pet.
      const adopted = owned.petsOf(click).find((pet) => pet.species.name === species);
      return tellAdopted(click, adopted ?? owned.adopt(click, species), toUser);
    },
  },
  'book.page': {
    access: 'read',
    run: (click, pets) => toReader(click, bookPage(click, pets, click.args.page)),
  },
  'book.adopt': {
    access: 'play',
    run: (click, { owned }) =>
      tellAdopted(click, owned.adopt(click, click.values[0] ?? ''), toUser),
  },
};
