import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';

const TASK = { task: String } as const;

export const WORKSHOP_ACTIONS = {
  'workshop.list': { page: orAbsent(Number) },
  'workshop.choose': {},
  'workshop.task': TASK,
  'workshop.hint': TASK,
  'workshop.menus': TASK,
  'workshop.pick': { ...TASK, gap: Number },
  'workshop.change': TASK,
  'workshop.check': TASK,
  'workshop.type': { ...TASK, from: orAbsent(among(['starter'])) },
  'workshop.submit': TASK,
  'workshop.calls': { ...TASK, way: among(['menus', 'typing']), page: orAbsent(Number) },
  'workshop.solution': TASK,
  'workshop.results': { page: Number },
} as const satisfies Actions;

export const encodeId = encoderOf(WORKSHOP_ACTIONS);
