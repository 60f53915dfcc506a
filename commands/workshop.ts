import { prepareCommand, taskChoices } from '../src/features/workshop/replies.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { file, text } from '../src/platform/discord/options.js';
import { runnable, type Command } from './command.js';

export const workshopCommand: Command = {
  name: 'workshop',
  ...runnable({
    options: { task: text(), file: file() },
    suggest: { task: (typing, { workshop }) => taskChoices(typing, workshop) },
    button: (t) => commandButton(t, 'workshop'),
    access: 'personal',
    part: 'workshop',
    prepare: (request, { workshop }) => prepareCommand(request, workshop, request.options),
  }),
};
