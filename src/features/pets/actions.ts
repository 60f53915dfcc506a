import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';
import { HUNT_ACTIONS } from './hunts/actions.js';
import { LINEUP_ACTIONS } from './lineups/actions.js';
import { ATTACK_KINDS } from './rules/battle.js';

/** What this feature's buttons and selects can ask for. */
export const PET_ACTIONS = {
  'pet.starter': { species: String },
  'pet.choose': { pet: String },
  'pet.switch': {},
  'pet.ask-release': {},
  'pet.release': { confirmation: String },
  'pet.road': { pet: orAbsent(String) },
  'pet.train': { pet: String, trainings: Number },
  'battle.start': { pet: orAbsent(String) },
  'battle.strike': { battle: String, turn: Number, move: among(ATTACK_KINDS) },
  'battle.auto': { battle: String, turn: Number },
  'battle.flee': { battle: String, turn: Number },
  'battle.absent': { battle: String, turn: Number },
  'duel.accept': { challenge: String, levels: Number },
  'duel.decline': { challenge: String },
  'species.replace': { confirmation: String },
  ...HUNT_ACTIONS,
  ...LINEUP_ACTIONS,
} as const satisfies Actions;

export const encodeId = encoderOf(PET_ACTIONS);
