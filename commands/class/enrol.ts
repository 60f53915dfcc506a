import { requireChosenZone } from '../../src/classroom/time-zones.js';
import { prepareEnrolment } from '../../src/features/teacher/class-list/replies.js';
import { file, required } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { runnable } from '../command.js';

export const enrol = runnable({
  options: { file: required(file()) },
  access: 'staff',
  prepare: async (request, { teacher }) => {
    const { classroom } = teacher;
    classroom.transactions.read(request, () =>
      requireChosenZone(classroom.settings(request.guildId)),
    );
    const upload = { ...request.options.file, answers: [] };
    const step = await prepareEnrolment(request, teacher.enrolment, upload);
    return () => toUser(step());
  },
});
