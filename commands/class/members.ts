// The subcommands that act on one member.
import { toUser } from '../../src/interaction/reply.js';
import { awardView, renamedView } from '../../src/views/classroom/awards.js';
import { mutedView } from '../../src/views/classroom/settings.js';
import type { CommandHandler } from '../command.js';
import { withEvolution } from '../pet-replies.js';

export const mute: CommandHandler = {
  access: 'staff',
  run: (request, app) => {
    const person = request.options.required('person', 'member');
    const until = app.classroom.pauses.mute(
      request,
      person,
      request.options.required('number', 'minutes'),
    );
    return toUser(mutedView(person.name, until, request.now));
  },
};

export const award: CommandHandler = {
  access: 'staff',
  run: (request, app) => {
    const { options } = request;
    const given = app.teacher.award(request, options.required('person', 'member'), {
      xp: options.optional('number', 'xp'),
      points: options.optional('number', 'points'),
      reason: options.optional('text', 'reason'),
    });
    return withEvolution(toUser, awardView(given), given.growth, true);
  },
};

export const rename: CommandHandler = {
  access: 'staff',
  run: (request, app) => {
    const { options } = request;
    const person = options.required('person', 'member');
    const [pet, nickname] = [options.required('text', 'pet'), options.required('text', 'nickname')];
    return toUser(renamedView(app.teacher.renamePet(request, person, pet, nickname)));
  },
};
