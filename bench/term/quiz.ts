import { randomInt } from '../../src/exercises/random.js';
import { codeOf } from '../../src/features/quiz/showing.js';
import type { Activity, School } from './school.js';

/** A student who thinks gives the right answer. Any other taps at random. */
export function quiz(school: School): Activity {
  const { daily } = school.app.quiz;
  return {
    play: async (student) => {
      for (;;) {
        const { next } = await school.play(student, (caller) => daily.open(caller));
        if (!next) return;
        const { id, right, options } = next.question;
        const choice = school.thinks(student)
          ? right
          : randomInt(school.random, 0, options.length - 1);
        await school.play(student, (caller) => daily.answer(caller, next.day, codeOf(id), choice));
      }
    },
  };
}
