import { contentKind, COURSE_LINKS } from '../../classroom/views/course.js';
import { encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';

/** What this feature's buttons, selects and modals can ask for. */
export const COURSE_ACTIONS = {
  ...COURSE_LINKS,
  'course.edit': { draft: orAbsent(String) },
  'course.save': {},
  'content.open': {},
  'content.fix': { draft: String },
  'content.save': { kind: contentKind, id: orAbsent(String) },
  'content.replace': { draft: String },
  'content.delete': { confirmation: String },
} as const satisfies Actions;

export const encodeId = encoderOf(COURSE_ACTIONS);
