import { codeInFile } from '../src/classroom/java/typed-code.js';
import { parsePetsCase } from '../src/features/lab/examples/pets/words.js';
import { runCase } from '../src/features/lab/examples/run.js';
import { creatureChoices, petChoices } from '../src/features/lab/examples/suggestions.js';
import { parseWarCase } from '../src/features/lab/examples/war/words.js';
import { houseRulesOf } from '../src/features/lab/parts.js';
import { openEditor, prepareRun } from '../src/features/lab/programs/replies.js';
import { mayShow } from '../src/features/lab/showing.js';
import { editorButton, sampleButton } from '../src/features/lab/steps.js';
import { file, required, text } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const labCommand: Command = {
  name: 'lab',
  subcommands: {
    java: runnable({
      options: { file: file() },
      button: editorButton,
      access: 'personal',
      prepare: async (request, { lab }) => {
        const { file: upload } = request.options;
        if (!upload) return () => openEditor(request, lab);
        return prepareRun(request, lab, await codeInFile(upload));
      },
    }),
    war: runnable({
      options: { attacker: required(text()), victim: required(text()) },
      suggest: {
        attacker: (typing, { war }) =>
          creatureChoices(typing, 'attacker', war.history.ofFourTypes(typing.guildId)),
        victim: (typing, { war }) =>
          creatureChoices(typing, 'victim', war.history.ofFourTypes(typing.guildId)),
      },
      button: (t) => sampleButton(t, 'war'),
      access: 'read',
      part: 'war-exercise',
      prepare: async (request, { classroom, war, lab }) => {
        const roster = classroom.transactions.read(request, () =>
          war.history.ofFourTypes(request.guildId),
        );
        const view = await runCase(
          parseWarCase(request.options, roster),
          mayShow(request, lab),
          houseRulesOf(request, lab),
        );
        return () => toUser(view);
      },
    }),
    pets: runnable({
      options: { attacker: required(text()), target: text() },
      suggest: {
        attacker: (typing, { pets }) => petChoices(typing, pets.species.all(typing.guildId)),
        target: (typing, { pets }) => petChoices(typing, pets.species.all(typing.guildId)),
      },
      button: (t) => sampleButton(t, 'pets'),
      access: 'read',
      part: 'pets-exercise',
      prepare: async (request, { classroom, pets, lab }) => {
        const species = classroom.transactions.read(request, () =>
          pets.species.all(request.guildId),
        );
        const view = await runCase(parsePetsCase(request.options, species), mayShow(request, lab));
        return () => toUser(view);
      },
    }),
  },
};
