import { beginShowing } from '../../src/features/lab/showing.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { runnable } from '../command.js';

export const lab = runnable({
  access: 'staff',
  run: (request, { lab }) => toUser(beginShowing(request, lab)),
});
