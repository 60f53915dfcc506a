import { encoderOf, type Actions } from '../../../platform/discord/actions.js';

/** What the buttons and selects of /class enrol can ask for. */
export const CLASS_LIST_ACTIONS = {
  'class.answer': { confirmation: String },
  'class.enrol': { confirmation: String },
} as const satisfies Actions;

export const classListId = encoderOf(CLASS_LIST_ACTIONS);
