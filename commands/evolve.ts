import { petChoices, showProgress, withPet } from '../src/features/pets/replies.js';
import { progressButton } from '../src/features/pets/views/parts.js';
import { text } from '../src/platform/discord/options.js';
import { runnable, type Command } from './command.js';

export const evolveCommand: Command = {
  name: 'evolve',
  ...runnable({
    options: { pet: text() },
    suggest: { pet: (typing, { pets }) => petChoices(typing, pets.owned.petsOf(typing)) },
    access: 'read',
    button: (t) => progressButton(t),
    run: (request, { pets }) =>
      withPet(request, pets, () =>
        showProgress(request, pets, pets.owned.pick(request, request.options.pet)),
      ),
  }),
};
