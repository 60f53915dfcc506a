// The subcommands that tie members to the gradebook.
import { excuseReply } from '../../src/features/teacher/credit/replies.js';
import { unlinkedView } from '../../src/features/teacher/credit/views/links.js';
import { member, required, text } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { runnable } from '../command.js';

export const unlink = runnable({
  options: { member: required(member()) },
  access: 'staff',
  run: (request, { teacher }) => {
    const person = request.options.member;
    const campusId = teacher.links.unlink(request, person);
    return toUser((t) => unlinkedView(t, person.name, campusId));
  },
});

export const excuse = runnable({
  options: { from: required(text()), to: text(), member: member() },
  access: 'staff',
  run: (request, { teacher }) =>
    excuseReply(toUser, request, teacher.excuses.excuseTyped(request, request.options)),
});
