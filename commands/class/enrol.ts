import { readClassList } from '../../src/features/teacher/class-list/reader.js';
import { enrolledView, enrolQuestionView } from '../../src/features/teacher/class-list/views.js';
import { file, required } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { download } from '../../src/platform/tables/download.js';
import { runnable } from '../command.js';

export const enrol = runnable({
  options: { file: required(file()) },
  access: 'staff',
  prepare: async (request, { teacher }) => {
    const classList = await readClassList(await download(request.options.file));
    return () => {
      const result = teacher.enrolment.enrol(request, classList.students);
      return toUser((t) =>
        'confirmationId' in result
          ? enrolQuestionView(t, result, classList, request.userId)
          : enrolledView(t, result, classList),
      );
    };
  },
});
