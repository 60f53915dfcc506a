// The subcommands that tie members to the gradebook.
import { unlinkedView } from '../../src/features/teacher/credit/views.js';
import { member, required } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { runnable } from '../command.js';

export const unlink = runnable({
  options: { member: required(member()) },
  access: 'staff',
  run: (request, { teacher }) => {
    const person = request.options.member;
    const campusId = teacher.credits.unlink(request, person);
    return toUser((t) => unlinkedView(t, person.name, campusId));
  },
});
