import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';

/** The buttons of a member's own daily board. Each acts on the board of whoever presses it. */
export const SOLO_ACTIONS = {
  'solo.open': {},
  'solo.tap': { day: String, tile: Number },
  'solo.back': { day: String, version: Number, steps: Number },
  'solo.hint': { day: String },
  'solo.words': { day: String, on: Number },
  'solo.rules': { day: String },
  'solo.resume': { day: String },
  'solo.results': { day: String, page: Number },
  'solo.share': { day: String },
} as const satisfies Actions;

export const BOARD_KINDS = ['solo', 'shared'] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

/** What this feature's buttons and selects can ask for. */
export const MAHJONG_ACTIONS = {
  ...SOLO_ACTIONS,
  'mahjong.describe': { kind: among(BOARD_KINDS), page: Number },
  'mahjong.rules': {},
  'mahjong.players': { board: String, page: Number },
  'mahjong.join': {},
  'mahjong.again': { layout: String, tournament: Number },
  'mahjong.replace': { confirmation: String },
  'mahjong.pick': { board: String, menu: Number, touchedAt: Number },
  'mahjong.take': { board: String, first: Number, second: Number, version: Number },
  'mahjong.hint': { board: String },
  'mahjong.undo': { board: String, version: Number },
  'mahjong.rewind': { board: String, version: Number, steps: Number },
  'mahjong.redo': { board: String, version: Number },
  'mahjong.shuffle': { board: String, version: Number },
  'tile.compare': { first: orAbsent(Number) },
  'tile.pick': { menu: Number, first: orAbsent(Number) },
} as const satisfies Actions;

export const encodeId = encoderOf(MAHJONG_ACTIONS);
