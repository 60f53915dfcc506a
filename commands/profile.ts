import { toChannel, toUser } from '../src/interaction/reply.js';
import { profileView } from '../src/views/classroom/standings.js';
import type { Command } from './command.js';
import { member, slash } from './options.js';

export const profile = {
  definition: slash('profile', 'See pets, wins and points').addUserOption(
    member('member', 'Left out: you'),
  ),
  access: 'read',
  run: (request, app) => {
    const found = app.profiles.of(request, request.options.optional('person', 'member'));
    return (found.isPrivate ? toUser : toChannel)(profileView(found));
  },
} satisfies Command;
