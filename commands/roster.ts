import { IMPORT_OPTIONS, prepareImport } from '../src/classroom/importing.js';
import type { App } from '../src/features/app.js';
import { rosterImport, tellChangeOrAsk } from '../src/features/war/replies.js';
import { ROSTER_LIMITS } from '../src/features/war/rules/roster-entry.js';
import { typeName } from '../src/features/war/types/creature-class.js';
import { prepareTypeCommand } from '../src/features/war/types/type-buttons.js';
import { typesButton } from '../src/features/war/types/views/types.js';
import { rosterFileView } from '../src/features/war/views/roster.js';
import { MAX_SEED } from '../src/platform/dice.js';
import { matching, matchingNames } from '../src/platform/discord/choices.js';
import type { Choice, Typing } from '../src/platform/discord/command.js';
import { file, required, text, whole } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

const type = text();
const age = whole(0, ROSTER_LIMITS.age);

function creatureNames({ guildId, typed }: Typing, { war }: App): Choice[] {
  return matchingNames(typed, war.history.roster(guildId));
}

function typeChoices({ typed, t }: Typing, types: readonly string[]): Choice[] {
  return matching(
    typed,
    types.map((value) => ({ name: t.show(typeName(value)), value })),
  );
}

function typeNames(typing: Typing, { war }: App): Choice[] {
  return typeChoices(typing, war.types.names(typing.guildId));
}

function classNames(typing: Typing, { war }: App): Choice[] {
  return typeChoices(
    typing,
    war.types.all(typing.guildId).map(({ name }) => name),
  );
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
      suggest: { type: typeNames },
      access: 'staff',
      run: (request, { war }) =>
        tellChangeOrAsk(request, war.roster.add(request, request.options), {
          offerTo: request.userId,
        }),
    }),
    edit: runnable({
      options: { name: required(text()), 'new-name': text(), type, color: text(), age },
      suggest: { name: creatureNames, type: typeNames },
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
    type: runnable({
      options: { name: text(), file: file() },
      suggest: { name: classNames },
      button: typesButton,
      access: 'staff',
      prepare: (request, { war }) => prepareTypeCommand(request, war, request.options),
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
