import { PERIODS } from '../../classroom/standings.js';
import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';
import { CLASS_LIST_ACTIONS } from './class-list/actions.js';
import { SWITCHES } from './class-settings.js';
import { CREDIT_ACTIONS } from './credit/actions.js';
import { REPORT_FORMATS } from './reports.js';

/** What this feature's buttons and selects can ask for. */
export const TEACHER_ACTIONS = {
  cancel: { confirmation: String },
  leaderboard: { period: among(PERIODS), game: String, page: Number },
  'leaderboard.teams': { period: among(PERIODS), game: String },
  'privacy.set': { preference: among(['isRanked', 'isChallengeable']), to: among(['on', 'off']) },
  'privacy.erase': { confirmation: String },
  'class.season': { confirmation: String },
  'class.team': { confirmation: String },
  'class.log': { page: Number },
  'class.erase': { confirmation: String },
  'class.report': { format: among(REPORT_FORMATS), season: Number, role: orAbsent(String) },
  'class.setting': {},
  'class.switch': { setting: among(SWITCHES), to: among(['on', 'off']) },
  'class.settings': { confirmation: String },
  ...CLASS_LIST_ACTIONS,
  ...CREDIT_ACTIONS,
} as const satisfies Actions;

export const encodeId = encoderOf(TEACHER_ACTIONS);
