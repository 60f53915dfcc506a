import type { RosterChange } from '../../src/app/war/roster-desk.js';
import { overClicked, toUser, type Reply } from '../../src/interaction/reply.js';
import { ROSTER_TABLE } from '../../src/tables/roster-table.js';
import {
  rosterAnnouncement,
  rosterChangeView,
  rosterFileView,
  type ChangeExtras,
} from '../../src/views/war/roster.js';
import type { Command } from '../command.js';
import { importHandler } from '../importing.js';
import { matchingNames } from '../options.js';
import { definition } from './definition.js';

function tell(change: RosterChange, extras: ChangeExtras = {}, send = toUser): Reply {
  return send(rosterChangeView(change, extras), rosterAnnouncement(change));
}

export const roster = {
  definition,
  subcommands: {
    add: {
      access: 'staff',
      run: (request, app) => {
        const { options } = request;
        const change = app.roster.add(request, {
          name: options.required('text', 'name'),
          type: options.required('text', 'type'),
          color: options.required('text', 'color'),
          age: options.required('number', 'age'),
        });
        return tell(change, { offerTo: request.userId });
      },
    },
    edit: {
      access: 'staff',
      run: (request, app) => {
        const { options } = request;
        const change = app.roster.edit(request, options.required('text', 'name'), {
          name: options.optional('text', 'new-name'),
          type: options.optional('text', 'type'),
          color: options.optional('text', 'color'),
          age: options.optional('number', 'age'),
        });
        return tell(change);
      },
    },
    remove: {
      access: 'staff',
      run: (request, app) =>
        tell(app.roster.remove(request, request.options.required('text', 'name'))),
    },
    import: importHandler({
      format: ROSTER_TABLE,
      wording: {
        title: 'Replace the roster?',
        effect: 'They would become the whole roster, and a new war would start.',
        action: 'roster.replace',
      },
      merge: (request, app, entries, note) => tell(app.roster.merge(request, entries), { note }),
      previewReplace: (request, app, entries) => app.roster.previewReplace(request, entries),
    }),
    export: {
      access: 'read',
      run: ({ guildId }, app) => toUser(rosterFileView(app.chronicle.roster(guildId))),
    },
    reset: {
      access: 'staff',
      run: (request, app) =>
        tell(app.roster.reset(request, request.options.optional('number', 'seed'))),
    },
  },
  autocomplete: ({ guildId, typed }, app) => matchingNames(typed, app.chronicle.roster(guildId)),
  clicks: {
    'roster.replace': {
      access: 'staff',
      run: (click, app) =>
        tell(app.roster.replace(click, click.args.confirmation), {}, overClicked),
    },
    'roster.samples': {
      access: 'staff',
      run: (click, app) => tell(app.roster.removeSamples(click), {}, overClicked),
    },
  },
} satisfies Command;
