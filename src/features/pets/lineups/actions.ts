import { encoderOf, orAbsent, type Actions } from '../../../platform/discord/actions.js';

const DRAFT = { stamp: String, picks: String };

/** A draft is only ever on its member's private message. No other id holds anything of an order. */
export const LINEUP_ACTIONS = {
  'lineup.rivals': {},
  'lineup.begin': { rival: orAbsent(String) },
  'lineup.rules': { rival: String },
  'lineup.order': { rival: String, ...DRAFT },
  'lineup.send': { rival: String, ...DRAFT },
  'lineup.answer': { duel: String },
  'lineup.order-answer': { duel: String, ...DRAFT },
  'lineup.fight': { duel: String, ...DRAFT },
  'lineup.decline': { duel: String },
  'lineup.show': { duel: orAbsent(String) },
  'lineup.list': { page: Number },
} as const satisfies Actions;

export const lineupId = encoderOf(LINEUP_ACTIONS);
