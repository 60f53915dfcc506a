import type { App } from '../src/features/app.js';
import { bookPage, currentHunt } from '../src/features/pets/hunts/replies.js';
import { bookButton, huntButton } from '../src/features/pets/hunts/views/parts.js';
import { beginDuel } from '../src/features/pets/lineups/replies.js';
import {
  asksForMoreSpecies,
  askToRelease,
  petChoices,
  petList,
  speciesChoices,
  tellAdopted,
  tellChosen,
  withPet,
} from '../src/features/pets/replies.js';
import { requireClassmate } from '../src/features/pets/rivals.js';
import { adoptButton, duelButton, releaseButton } from '../src/features/pets/views/parts.js';
import { petCardView } from '../src/features/pets/views/pets.js';
import type { Choice, Typing } from '../src/platform/discord/command.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { member, required, text } from '../src/platform/discord/options.js';
import { toChannel, toUser } from '../src/platform/discord/reply.js';
import { phrase } from '../src/platform/text/phrase.js';
import { runnable, type Command } from './command.js';

function ownPets(typing: Typing, { pets }: App): Choice[] {
  return petChoices(typing, pets.owned.petsOf(typing));
}

export const petCommand: Command = {
  name: 'pet',
  subcommands: {
    adopt: runnable({
      options: { species: required(text()), nickname: text() },
      suggest: {
        species: (typing, { pets }) => speciesChoices(typing, pets.species.adoptable(typing)),
      },
      access: 'play',
      button: (t) => adoptButton(t),
      run: (request, { pets }) => {
        const { species, nickname } = request.options;
        if (asksForMoreSpecies(species)) return toUser(bookPage(request, pets, 1));
        return tellAdopted(request, pets.owned.adopt(request, species, nickname));
      },
    }),
    hunt: runnable({
      access: 'play',
      part: 'hunt',
      button: huntButton,
      run: (request, { pets }) => toUser(currentHunt(request, pets)),
    }),
    duel: runnable({
      options: { target: required(member()) },
      access: 'play',
      button: duelButton,
      run: (request, { pets }) => {
        const { target } = request.options;
        requireClassmate(request, target);
        return withPet(request, pets, () =>
          toUser(beginDuel(request, pets, target.id, target.name)),
        );
      },
    }),
    species: runnable({
      access: 'read',
      button: (t) => bookButton(t),
      run: (request, { pets }) => toUser(bookPage(request, pets, 1)),
    }),
    list: runnable({
      access: 'read',
      button: (t) => commandButton(t, 'pet list'),
      run: (request, { pets }) => withPet(request, pets, () => toUser(petList(request, pets))),
    }),
    show: runnable({
      options: { pet: text() },
      suggest: { pet: ownPets },
      access: 'read',
      run: (request, { pets }) =>
        withPet(request, pets, () => {
          const pet = pets.owned.pick(request, request.options.pet);
          return toChannel((t) => petCardView(t, pet, request.userName));
        }),
    }),
    choose: runnable({
      options: { pet: required(text()) },
      suggest: { pet: ownPets },
      access: 'play',
      run: (request, { pets: { owned } }) =>
        tellChosen(request, owned.choose(request, owned.pick(request, request.options.pet))),
    }),
    rename: runnable({
      options: { nickname: required(text()), pet: text() },
      suggest: { pet: ownPets },
      access: 'play',
      run: (request, { pets: { owned } }) => {
        const { pet, nickname } = request.options;
        const renamed = owned.rename(owned.pick(request, pet), nickname);
        return toUser((t) => petCardView(t, renamed, request.userName, phrase('pets-renamed')));
      },
    }),
    release: runnable({
      options: { pet: required(text()) },
      suggest: { pet: ownPets },
      access: 'play',
      button: releaseButton,
      run: (request, { pets }) =>
        toUser(askToRelease(request, pets, pets.owned.pick(request, request.options.pet))),
    }),
  },
};
