import type { Pet } from '../src/app/pets/pet.js';
import { overClicked, toChannel, toUser, type Message } from '../src/interaction/reply.js';
import type { Request } from '../src/interaction/request.js';
import { bold } from '../src/views/format.js';
import { speciesLabel } from '../src/views/pets/parts.js';
import {
  petCardView,
  petListView,
  releasedView,
  releaseQuestionView,
} from '../src/views/pets/pets.js';
import type { Command } from './command.js';
import { matching, slash, sub, suggested, text } from './options.js';
import { petChoices, withPet } from './pet-replies.js';

const whichPet = (description: string): ReturnType<typeof suggested> =>
  suggested('pet', description);

const definition = slash('pet', 'Adopt and look after your pets')
  .addSubcommand(
    sub('adopt', 'Adopt a new pet')
      .addStringOption(
        suggested('species', 'Type a name or an element to search').setRequired(true),
      )
      .addStringOption(text('nickname', 'What to call it')),
  )
  .addSubcommand(sub('list', 'See your pets, and the goal for the term'))
  .addSubcommand(
    sub('show', 'Show a pet’s card').addStringOption(whichPet('Left out: your active pet')),
  )
  .addSubcommand(
    sub('choose', 'Pick the pet that battles').addStringOption(
      whichPet('Your pet').setRequired(true),
    ),
  )
  .addSubcommand(
    sub('rename', 'Give a pet a nickname')
      .addStringOption(text('nickname', 'Its new name').setRequired(true))
      .addStringOption(whichPet('Left out: your active pet')),
  )
  .addSubcommand(
    sub('release', 'Let a pet go for good').addStringOption(whichPet('Your pet').setRequired(true)),
  );

function adoptedView({ userName }: Request, adopted: Pet): Message {
  return petCardView(adopted, userName, `${bold(userName)} has a new pet!`);
}

function chosenView({ userName }: Request, chosen: Pet): Message {
  return petCardView(chosen, userName, 'It is now your active pet.');
}

export const pet = {
  definition,
  subcommands: {
    adopt: {
      access: 'play',
      run: (request, app) => {
        const species = request.options.required('text', 'species');
        const nickname = request.options.optional('text', 'nickname');
        return toChannel(adoptedView(request, app.kennel.adopt(request, species, nickname)));
      },
    },
    list: {
      access: 'read',
      run: withPet((request, app) =>
        toUser(petListView(app.kennel.petsOf(request), request.userId)),
      ),
    },
    show: {
      access: 'read',
      run: withPet((request, app) => {
        const shown = app.kennel.pick(request, request.options.optional('text', 'pet'));
        return toChannel(petCardView(shown, request.userName));
      }),
    },
    choose: {
      access: 'play',
      run: (request, app) => {
        const picked = app.kennel.pick(request, request.options.required('text', 'pet'));
        return toUser(chosenView(request, app.kennel.choose(request, picked)));
      },
    },
    rename: {
      access: 'play',
      run: (request, app) => {
        const picked = app.kennel.pick(request, request.options.optional('text', 'pet'));
        const renamed = app.kennel.rename(picked, request.options.required('text', 'nickname'));
        return toUser(petCardView(renamed, request.userName, 'It has a new name.'));
      },
    },
    release: {
      access: 'play',
      run: (request, app) => {
        const picked = app.kennel.pick(request, request.options.required('text', 'pet'));
        return toUser(releaseQuestionView(picked, app.kennel.askToRelease(request, picked)));
      },
    },
  },
  autocomplete: (request, app) => {
    if (request.focused === 'pet') return petChoices(request.typed, app.kennel.petsOf(request));
    const all = app.species.all(request.guildId);
    return matching(
      request.typed,
      all.map((species) => ({ name: speciesLabel(species), value: species.name })),
    );
  },
  clicks: {
    'pet.starter': {
      access: 'play',
      run: (click, app) =>
        toChannel(adoptedView(click, app.kennel.adoptStarter(click, click.args.species))),
    },
    'pet.choose': {
      access: 'play',
      run: (click, app) => {
        const chosen = app.kennel.choose(click, app.kennel.byId(click, click.args.pet));
        return overClicked(chosenView(click, chosen));
      },
    },
    'pet.switch': {
      access: 'play',
      run: (click, app) => {
        app.kennel.choose(click, app.kennel.byId(click, click.values[0] ?? ''));
        return overClicked(petListView(app.kennel.petsOf(click), click.userId));
      },
    },
    'pet.release': {
      access: 'play',
      run: (click, app) =>
        overClicked(releasedView(app.kennel.release(click, click.args.confirmation))),
    },
  },
} satisfies Command;
