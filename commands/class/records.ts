// The subcommands that read the class's records, or close them.
import { logPage, prepareReport } from '../../src/features/teacher/replies.js';
import { REPORT_FORMATS } from '../../src/features/teacher/reports.js';
import { prepareSeasonQuestion } from '../../src/features/teacher/seasons/replies.js';
import { flag, oneOf, role } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { runnable } from '../command.js';

export const report = runnable({
  options: { format: oneOf(REPORT_FORMATS), team: role() },
  access: 'read',
  prepare: (request, { teacher }) => {
    const { format = 'weeks', team } = request.options;
    return prepareReport(request, teacher, { format, team });
  },
});

export const season = runnable({
  options: { erase: flag() },
  access: 'staff',
  prepare: (request, { teacher }) =>
    prepareSeasonQuestion(request, teacher, request.options.erase ?? false),
});

export const log = runnable({
  access: 'staff',
  run: (request, { teacher }) => toUser(logPage(request, teacher, 1)),
});
