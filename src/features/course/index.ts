import type { Classroom } from '../../classroom/classroom.js';
import type { Feature } from '../../classroom/feature.js';
import { commandButton } from '../../platform/discord/next-steps.js';
import { phrase } from '../../platform/text/phrase.js';
import { COURSE_ACTIONS } from './actions.js';
import { CONTENT_BUTTONS } from './content/buttons.js';
import { PLAN_BUTTONS } from './plan/replies.js';

/** How staff fit the bot to their course: when each part opens, and questions and tasks of their own. */
export const course = {
  actions: COURSE_ACTIONS,
  buttons: { ...PLAN_BUTTONS, ...CONTENT_BUTTONS },
  open: ({ classroom }) => classroom,
  reminder: (classroom, caller) =>
    caller.isStaff && classroom.course.isStale(caller)
      ? {
          line: phrase('course-stale-reminder'),
          button: (t) => commandButton(t, 'class course', caller.userId),
        }
      : undefined,
} satisfies Feature<Classroom, typeof COURSE_ACTIONS>;
