import { encoderOf, orAbsent, type Actions } from '../../../platform/discord/actions.js';

const WEEKS = { firstWeek: String, lastWeek: String } as const;

export const CREDIT_ACTIONS = {
  'credit.form': {},
  'credit.link': {},
  'credit.change': { confirmation: String },
  'credit.unlink': {},
  'credit.contested': {},
  'credit.settle': { claimant: String },
  'credit.excuse': WEEKS,
  'credit.no-excuse': {},
  'credit.unexcuse': { ...WEEKS, season: Number, member: orAbsent(String) },
} as const satisfies Actions;

export const encodeId = encoderOf(CREDIT_ACTIONS);

/** Among the members whose id it may be, this stands for none of them. */
export const NOBODY = 'nobody';
