import type { Feature } from '../../classroom/feature.js';
import { LAB_ACTIONS } from './actions.js';
import { LAB_BUTTONS } from './buttons.js';
import { openLab, type LabParts } from './parts.js';
import { LAB_HOLDINGS } from './programs/store.js';

/** Runs Java that members type, and ready-made examples of the exercises. */
export const lab = {
  actions: LAB_ACTIONS,
  buttons: LAB_BUTTONS,
  personalData: LAB_HOLDINGS,
  open: openLab,
  keepHouse: ({ programs }, guild, now) => programs.forgetExpired(guild.id, now),
} satisfies Feature<LabParts, typeof LAB_ACTIONS>;
