import { IMPORT_OPTIONS, prepareImport } from '../src/classroom/importing.js';
import { CREATURE_TYPES } from '../src/exercises/war/create-creature.js';
import type { App } from '../src/features/app.js';
import { rosterImport, tellChangeOrAsk } from '../src/features/war/replies.js';
import { ROSTER_LIMITS } from '../src/features/war/rules/roster-entry.js';
import { rosterFileView } from '../src/features/war/views/roster.js';
import { MAX_SEED } from '../src/platform/dice.js';
import { matchingNames } from '../src/platform/discord/choices.js';
import type { Choice, Typing } from '../src/platform/discord/command.js';
import { oneOf, required, text, whole } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

const type = oneOf(CREATURE_TYPES);
const age = whole(0, ROSTER_LIMITS.age);

function creatureNames({ guildId, typed }: Typing, { war }: App): Choice[] {
  return matchingNames(typed, war.history.roster(guildId));
}

export const rosterCommand: Command = {
  name: 'roster',
  isForStaff: true,
  subcommands: {
    add: runnable({
      options: {
        name: required(text()),
        type: required(type),
        color: required(text()),
        age: required(age),
      },
      access: 'staff',
      run: (request, { war }) =>
        tellChangeOrAsk(request, war.roster.add(request, request.options), {
          offerTo: request.userId,
        }),
    }),
    edit: runnable({
      options: { name: required(text()), 'new-name': text(), type, color: text(), age },
      suggest: { name: creatureNames },
      access: 'staff',
      run: (request, { war }) => {
        const { name, 'new-name': newName, type, color, age } = request.options;
        return tellChangeOrAsk(
          request,
          war.roster.edit(request, name, { name: newName, type, color, age }),
        );
      },
    }),
    remove: runnable({
      options: { name: required(text()) },
      suggest: { name: creatureNames },
      access: 'staff',
      run: (request, { war }) =>
        tellChangeOrAsk(request, war.roster.remove(request, request.options.name)),
    }),
    import: runnable({
      options: IMPORT_OPTIONS,
      access: 'staff',
      prepare: (request, { war }) => prepareImport(request, rosterImport(request, war)),
    }),
    export: runnable({
      access: 'read',
      run: ({ guildId }, { war }) => {
        const roster = war.history.roster(guildId);
        return toUser((t) => rosterFileView(t, roster));
      },
    }),
    reset: runnable({
      options: { seed: whole(0, MAX_SEED) },
      access: 'staff',
      run: (request, { war }) =>
        tellChangeOrAsk(request, war.roster.reset(request, request.options.seed)),
    }),
  },
};
