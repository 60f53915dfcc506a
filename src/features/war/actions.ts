import { GEAR_MODES } from '../../exercises/war/attack.js';
import { CREATURE_TYPES } from '../../exercises/war/create-creature.js';
import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';
import { SHIPPED_TYPES } from './types/creature-class.js';

/** A type's `id` is that of one version, or the name of a shipped one. */
export const TYPE_ACTIONS = {
  'types.list': { page: Number },
  'types.show': {},
  'types.samples': {},
  'types.join': { id: String },
  'types.edit': { id: orAbsent(String) },
  'types.save': { id: orAbsent(String) },
  'types.fix': { confirmation: String },
  'types.remove': { id: String },
  'types.drop': { confirmation: String },
  'types.accept': { id: String },
  'types.decline': { id: String },
} as const satisfies Actions;

export const INVENTION_ACTIONS = {
  'invent.open': {},
  'invent.choose': {},
  'invent.read': {},
  'invent.edit': { from: orAbsent(among(SHIPPED_TYPES)) },
  'invent.save': {},
  'invent.war': {},
  'invent.offer': {},
  'invent.send': {},
  'invent.withdraw': {},
} as const satisfies Actions;

export const ARENA_ACTIONS = {
  'arena.open': {},
  'arena.pick': { type: among(CREATURE_TYPES) },
  'arena.rules': {},
  'arena.name': {},
  'arena.rename': {},
  'arena.result': { day: String },
  'arena.round': { day: String },
  'arena.survivors': { day: String, page: Number },
  'arena.why': { day: String, page: Number },
} as const satisfies Actions;

/** What this feature's buttons and selects can ask for. */
export const WAR_ACTIONS = {
  ...TYPE_ACTIONS,
  ...INVENTION_ACTIONS,
  ...ARENA_ACTIONS,
  'war.start': {},
  'war.more': { war: Number, moves: Number, gear: among(GEAR_MODES) },
  'war.until': { war: Number, gear: among(GEAR_MODES) },
  'war.answer': { question: String, answer: among(['always', 'never', 'fate']) },
  'war.new': { after: Number },
  'war.why': { war: Number, from: Number, to: Number, page: Number },
  'war.record': { war: Number, page: Number },
  'war.download': { war: Number },
  'war.creatures': { war: Number, page: Number },
  'war.results': { page: orAbsent(Number) },
  'war.current': {},
  'war.card': { war: Number },
  'war.rules': { war: Number },
  'war.choose': { page: Number },
  'war.predict': { war: Number },
  'roster.replace': { confirmation: String },
  'roster.samples': {},
  'roster.renew': { confirmation: String },
} as const satisfies Actions;

export const encodeId = encoderOf(WAR_ACTIONS);
