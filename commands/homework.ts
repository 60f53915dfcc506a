import { EXERCISES, partOf } from '../src/classroom/course-parts.js';
import { exerciseName, exercisesView, homeworkView } from '../src/features/homework/view.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { oneOf } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const homeworkCommand: Command = {
  name: 'homework',
  ...runnable({
    options: { exercise: oneOf(EXERCISES, exerciseName) },
    button: (t) => commandButton(t, 'homework'),
    access: 'read',
    part: ({ options }) => options.exercise && partOf(options.exercise),
    run: (request, { classroom }) => {
      const {
        guildId,
        options: { exercise },
      } = request;
      if (!exercise) {
        const open = EXERCISES.filter((each) => classroom.course.isOpen(request, partOf(each)));
        return toUser((t) => exercisesView(t, open));
      }
      const goblinsHunt = classroom.settings(guildId).hasGoblinHunt;
      return toUser((t) => homeworkView(t, exercise, { goblinsHunt }));
    },
  }),
};
