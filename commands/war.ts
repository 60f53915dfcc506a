import { GEAR_MODES } from '../src/exercises/war/attack.js';
import { playWar } from '../src/features/war/replies.js';
import { MAX_MOVES } from '../src/features/war/rules/war.js';
import { startButton } from '../src/features/war/views/state.js';
import { oneOf, whole } from '../src/platform/discord/options.js';
import { runnable, type Command } from './command.js';

export const warCommand: Command = {
  name: 'war',
  ...runnable({
    options: { moves: whole(1, MAX_MOVES), gear: oneOf(GEAR_MODES) },
    button: startButton,
    access: 'play',
    run: (request, { war }) => {
      const { moves, gear = 'fate' } = request.options;
      return playWar(request, war, { moves, gear });
    },
  }),
};
