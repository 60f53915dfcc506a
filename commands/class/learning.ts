// The subcommands that ask the class a question, or show what it gets wrong.
import { postRoom, showInsight } from '../../src/features/quiz/replies.js';
import { subjectName, SUBJECTS } from '../../src/features/quiz/subjects.js';
import { askRoomButton } from '../../src/features/quiz/views/insight.js';
import { oneOf } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { runnable } from '../command.js';

export const quiz = runnable({
  options: { topic: oneOf(SUBJECTS, subjectName) },
  button: askRoomButton,
  access: 'staff',
  run: (request, app) => postRoom(app.quiz.rooms.ask(request, request.options.topic ?? null)),
});

export const insight = runnable({
  access: 'staff',
  run: (request, app) => toUser(showInsight(request, app.quiz)),
});
