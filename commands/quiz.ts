import { encodeId } from '../src/features/quiz/actions.js';
import { nextQuestion, practise } from '../src/features/quiz/replies.js';
import { subjectName, SUBJECTS } from '../src/features/quiz/subjects.js';
import { button } from '../src/platform/discord/components.js';
import { oneOf } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const quizCommand: Command = {
  name: 'quiz',
  ...runnable({
    options: { topic: oneOf(SUBJECTS, subjectName) },
    button: (t) => button(t.plain('game-quiz'), encodeId('quiz.start', {})),
    access: 'play',
    part: 'quiz',
    run: (request, { quiz }) => {
      const { topic } = request.options;
      return toUser(topic ? practise(request, quiz, topic) : nextQuestion(request, quiz));
    },
  }),
};
