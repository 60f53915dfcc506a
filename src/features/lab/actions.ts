import { encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';

/** A whole example, as `writeCase` writes it. */
const EXAMPLE = { written: String } as const;

export const LAB_ACTIONS = {
  /** As a select, it opens the example that is picked. */
  'lab.try': EXAMPLE,
  'lab.show': EXAMPLE,
  'lab.java': EXAMPLE,
  'lab.run': {},
  'lab.edit': { program: String },
  'lab.calls': { program: String, page: orAbsent(Number) },
  'lab.show-program': { program: String },
} as const satisfies Actions;

export const encodeId = encoderOf(LAB_ACTIONS);
