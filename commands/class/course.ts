// The subcommands that fit the bot to a course.
import { partName, PARTS } from '../../src/classroom/course-parts.js';
import { codeInFile } from '../../src/classroom/java/typed-code.js';
import { listPage, prepareSave } from '../../src/features/course/content/replies.js';
import { courseReply } from '../../src/features/course/plan/replies.js';
import { file, oneOf, text } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { runnable } from '../command.js';

export const course = runnable({
  options: { part: oneOf(PARTS, partName), opens: text() },
  access: 'staff',
  run: (request, { classroom }) => courseReply(request, classroom, request.options),
});

export const content = runnable({
  options: { file: file() },
  access: 'staff',
  prepare: async (request, { classroom }) => {
    const { file: upload } = request.options;
    if (!upload) return () => toUser(listPage(request, classroom));
    return prepareSave(request, classroom, { code: await codeInFile(upload), kind: 'question' });
  },
});
