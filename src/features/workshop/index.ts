import type { Feature } from '../../classroom/feature.js';
import { phrase } from '../../platform/text/phrase.js';
import { WORKSHOP_ACTIONS } from './actions.js';
import { WORKSHOP_BUTTONS } from './buttons.js';
import { TASK_CONTENT } from './content.js';
import { openWorkshop, type WorkshopParts } from './parts.js';
import { resultsOf } from './results.js';
import { WORKSHOP_HOLDINGS } from './store/work-store.js';
import { taskButton } from './views/buttons.js';
import { insightOf } from './views/results.js';

/** Tasks in which a student writes or repairs a class. */
export const workshop = {
  actions: WORKSHOP_ACTIONS,
  buttons: WORKSHOP_BUTTONS,
  personalData: WORKSHOP_HOLDINGS,
  games: ['workshop'],
  content: TASK_CONTENT,
  open: openWorkshop,
  reminder({ classroom, progress }, caller) {
    // Staff see the class's day.
    const student = { ...caller, isStaff: false };
    const next = classroom.course.isOpen(student, 'workshop') && progress.of(student).next;
    if (!next) return undefined;
    return {
      line: phrase('workshop-reminder', { title: next.title }),
      button: (t) => taskButton(t.plain('workshop-button-reminder'), next.id),
      isExtra: true,
    };
  },
  insight: (parts, guildId) => insightOf(resultsOf(parts, guildId)),
  tasksPassed: ({ work }, member, season) => work.daysPassed(member, season),
} satisfies Feature<WorkshopParts, typeof WORKSHOP_ACTIONS>;
