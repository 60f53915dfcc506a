import { COURSE_LINKS } from '../../classroom/views/course.js';
import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';

const kind = among(['question', 'task']);

/** What this feature's buttons, selects and modals can ask for. */
export const COURSE_ACTIONS = {
  ...COURSE_LINKS,
  'course.edit': { draft: orAbsent(String) },
  'course.save': {},
  'content.open': {},
  'content.write': { kind, id: orAbsent(String) },
  'content.fix': { draft: String },
  'content.save': { kind, id: orAbsent(String) },
  'content.replace': { draft: String },
  'content.remove': { kind, id: String },
  'content.delete': { confirmation: String },
} as const satisfies Actions;

export const encodeId = encoderOf(COURSE_ACTIONS);
