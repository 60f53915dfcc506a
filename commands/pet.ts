import type { App } from '../src/features/app.js';
import { bookPage, currentHunt } from '../src/features/pets/hunts/replies.js';
import { beginDuel } from '../src/features/pets/lineups/replies.js';
import { duelListButton } from '../src/features/pets/lineups/views/challenges.js';
import {
  asksForMoreSpecies,
  petChoices,
  speciesChoices,
  tellAdopted,
  tellChosen,
  withPet,
} from '../src/features/pets/replies.js';
import { requireClassmate } from '../src/features/pets/rivals.js';
import { petCardView, petListView, releaseQuestionView } from '../src/features/pets/views/pets.js';
import type { Choice, Typing } from '../src/platform/discord/command.js';
import { buttonRow, joined } from '../src/platform/discord/components.js';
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
      run: (request, { pets }) => {
        const { species, nickname } = request.options;
        if (asksForMoreSpecies(species)) return toUser(bookPage(request, pets, 1));
        return tellAdopted(request, pets.owned.adopt(request, species, nickname));
      },
    }),
    hunt: runnable({
      access: 'play',
      part: 'hunt',
      run: (request, { pets }) => toUser(currentHunt(request, pets)),
    }),
    duel: runnable({
      options: { target: required(member()) },
      access: 'play',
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
      run: (request, { pets }) => toUser(bookPage(request, pets, 1)),
    }),
    list: runnable({
      access: 'read',
      run: (request, { pets }) =>
        withPet(request, pets, () => {
          const all = pets.owned.petsOf(request);
          const energy = pets.referee.energy(request);
          const hasDuels = pets.lineups.records.hasAny(request);
          return toUser((t) =>
            joined(
              petListView(t, all, request.userId, energy),
              hasDuels && { rows: buttonRow(duelListButton(t)) },
            ),
          );
        }),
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
      run: (request, { pets: { owned, lineups, challenges } }) => {
        const picked = owned.pick(request, request.options.pet);
        const lineup = lineups.duels.needing(request, picked.id);
        const rivals = [
          ...(lineup ? [lineup.names[1]] : []),
          ...challenges.rivalsOf(request, picked.id),
        ];
        const confirmationId = owned.askToRelease(request, picked);
        return toUser((t) => releaseQuestionView(t, picked, confirmationId, rivals));
      },
    }),
  },
};
