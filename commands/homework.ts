import { EXERCISES, partOf } from '../src/classroom/course-parts.js';
import { exerciseName, homeworkView } from '../src/features/homework/view.js';
import { oneOf, required } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const homeworkCommand: Command = {
  name: 'homework',
  ...runnable({
    options: { exercise: required(oneOf(EXERCISES, exerciseName)) },
    access: 'read',
    part: ({ options }) => partOf(options.exercise),
    run: ({ options: { exercise }, guildId }, { classroom }) => {
      const goblinsHunt = classroom.settings(guildId).hasGoblinHunt;
      return toUser((t) => homeworkView(t, exercise, { goblinsHunt }));
    },
  }),
};
