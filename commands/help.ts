import { toUser } from '../src/interaction/reply.js';
import { helpView } from '../src/views/help.js';
import type { Command } from './command.js';
import { slash } from './options.js';

/** Made from the other commands' own definitions, so it stays true as they change. */
export function helpFor(others: readonly Command[]): Command {
  return {
    definition: slash('help', 'See the games and how to start them'),
    access: 'read',
    run: () => {
      const entries = others.map(({ definition, starter }) => {
        const { name, description, default_member_permissions } = definition.toJSON();
        return { name, description, starter, isForStaff: Boolean(default_member_permissions) };
      });
      return toUser(helpView(entries));
    },
  };
}
