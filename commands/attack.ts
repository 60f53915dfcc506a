import { postBattle, withPet } from '../src/features/pets/replies.js';
import { ATTACK_KINDS } from '../src/features/pets/rules/battle.js';
import { challengeView } from '../src/features/pets/views/challenge.js';
import { battleButton } from '../src/features/pets/views/parts.js';
import { member, oneOf } from '../src/platform/discord/options.js';
import { toChannel } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const attackCommand: Command = {
  name: 'attack',
  ...runnable({
    options: { target: member(), move: oneOf(ATTACK_KINDS) },
    access: 'play',
    button: (t) => battleButton(t, undefined, t.plain('pets-button-to-battle')),
    run: (request, { pets }) =>
      withPet(request, pets, () => {
        const { target, move = 'regular' } = request.options;
        if (target && !pets.battles.isDuelling(request, target.id)) {
          const challenge = pets.challenges.challenge(request, target);
          return toChannel((t) => challengeView(t, challenge));
        }
        return postBattle(pets.battles.attack(request, move));
      }),
  }),
};
