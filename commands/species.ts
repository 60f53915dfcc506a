import { ELEMENTS } from '../src/domain/pets/element.js';
import { SPECIES_LIMITS as LIMITS } from '../src/domain/pets/species.js';
import { overClicked, toUser } from '../src/interaction/reply.js';
import { SPECIES_TABLE } from '../src/tables/species-table.js';
import { speciesChangeView, speciesFileView } from '../src/views/pets/species.js';
import type { Command } from './command.js';
import { importHandler } from './importing.js';
import {
  flag,
  importSubcommand,
  matchingNames,
  oneOf,
  staffSlash,
  sub,
  suggested,
  text,
  whole,
} from './options.js';

const definition = staffSlash('species', 'Give this server pets of its own')
  .addSubcommand(
    sub('add', 'Add a species')
      .addStringOption(text('name', 'Its name').setRequired(true))
      .addIntegerOption(whole('hp', 'HP at level 1; 40 is usual', 1, LIMITS.hp).setRequired(true))
      .addIntegerOption(
        whole('attack', 'Attack at level 1; 5 is usual', 1, LIMITS.attack).setRequired(true),
      )
      .addIntegerOption(
        whole('xp-value', 'XP for felling it; 150 is usual', 0, LIMITS.xpValue).setRequired(true),
      )
      .addBooleanOption(flag('evolves', 'Whether it evolves at level 20 (left out: yes)'))
      .addStringOption(oneOf('element', 'Left out: by the name’s first letter', ELEMENTS)),
  )
  .addSubcommand(
    sub('remove', 'Remove a species; nobody’s pet changes').addStringOption(
      suggested('name', 'One of this server’s own').setRequired(true),
    ),
  )
  .addSubcommand(
    importSubcommand('Bring in species from a file: name,hp,attack,xp-value,evolves,element'),
  )
  .addSubcommand(sub('export', 'Download this server’s species as CSV'));

export const species = {
  definition,
  subcommands: {
    add: {
      access: 'staff',
      run: (request, app) => {
        const { options } = request;
        const change = app.species.add(request, {
          name: options.required('text', 'name'),
          hp: options.required('number', 'hp'),
          attack: options.required('number', 'attack'),
          xpValue: options.required('number', 'xp-value'),
          evolves: options.optional('flag', 'evolves'),
          element: options.optional('text', 'element'),
        });
        return toUser(speciesChangeView(change));
      },
    },
    remove: {
      access: 'staff',
      run: (request, app) =>
        toUser(
          speciesChangeView(app.species.remove(request, request.options.required('text', 'name'))),
        ),
    },
    import: importHandler({
      format: SPECIES_TABLE,
      wording: {
        title: 'Replace this server’s species?',
        effect: 'They would become all of its own species. Nobody’s pet changes.',
        action: 'species.replace',
      },
      merge: (request, app, entries, note) =>
        toUser(speciesChangeView(app.species.merge(request, entries), note)),
      previewReplace: (request, app, entries) => app.species.previewReplace(request, entries),
    }),
    export: {
      access: 'read',
      run: ({ guildId }, app) => toUser(speciesFileView(app.species.own(guildId))),
    },
  },
  autocomplete: ({ guildId, typed }, app) => matchingNames(typed, app.species.own(guildId)),
  clicks: {
    'species.replace': {
      access: 'staff',
      run: (click, app) =>
        overClicked(speciesChangeView(app.species.replace(click, click.args.confirmation))),
    },
  },
} satisfies Command;
