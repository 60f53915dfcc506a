/** The first part of every custom id. Raise it only if the ids of old messages can't be read. */
const FORMAT = '1';

/**
 * Everything that a button or a select can ask for, with its arguments in order. Old messages
 * keep their ids for ever, so an action is never renamed and new arguments go last.
 */
export const ACTIONS = {
  cancel: { confirmation: String },
  'war.start': {},
  'war.more': { war: Number, moves: Number, gear: String },
  'war.until': { war: Number, gear: String },
  'war.answer': { question: String, answer: String },
  'war.new': { after: Number },
  'war.why': { war: Number, from: Number, to: Number, page: Number },
  'war.record': { war: Number, page: Number },
  'war.download': { war: Number },
  'war.creatures': { war: Number, page: Number },
  'war.results': {},
  'war.predict': { war: Number },
  'roster.replace': { confirmation: String },
  'roster.samples': {},
  'pet.starter': { species: String },
  'pet.choose': { pet: String },
  'pet.switch': {},
  'pet.release': { confirmation: String },
  'pet.road': {},
  'pet.train': { pet: String, trainings: Number },
  'battle.start': {},
  'battle.strike': { battle: String, turn: Number, move: String },
  'battle.auto': { battle: String, turn: Number },
  'battle.flee': { battle: String, turn: Number },
  'battle.absent': { battle: String, turn: Number },
  'duel.accept': { challenge: String, levels: Number },
  'duel.decline': { challenge: String },
  'species.replace': { confirmation: String },
  'mahjong.join': {},
  'mahjong.daily': {},
  'mahjong.again': { layout: String, tournament: Number },
  'mahjong.pick': { board: String, menu: Number },
  'mahjong.take': { board: String, first: Number, second: Number },
  'mahjong.hint': { board: String },
  'mahjong.undo': { board: String, version: Number },
  'mahjong.rewind': { board: String, version: Number, steps: Number },
  'mahjong.redo': { board: String, version: Number },
  'mahjong.shuffle': { board: String, version: Number },
  leaderboard: { period: String, game: String, page: Number },
  'privacy.erase': { confirmation: String },
  'class.season': { confirmation: String },
  'class.log': { page: Number },
} as const satisfies Record<string, Record<string, NumberConstructor | StringConstructor>>;

export type Action = keyof typeof ACTIONS;

export type ArgsOf<A extends Action> = {
  readonly [Name in keyof (typeof ACTIONS)[A]]: (typeof ACTIONS)[A][Name] extends NumberConstructor
    ? number
    : string;
};

/** The actions that answer an "are you sure?" question. */
export type ConfirmAction = {
  [A in Action]: 'confirmation' extends keyof ArgsOf<A> ? A : never;
}[Action];

export interface DecodedId {
  readonly action: Action;
  /** The only member who may use it, or '' for anyone. */
  readonly owner: string;
  readonly args: Readonly<Record<string, string | number>>;
}

export function encodeId<A extends Action>(action: A, args: ArgsOf<A>, owner = ''): string {
  const values: Readonly<Record<string, string | number>> = args;
  const ordered = Object.keys(ACTIONS[action]).map((name) => values[name]);
  return [FORMAT, action, owner, ...ordered].join(':');
}

/** Returns null for an id that this release does not know. */
export function decodeId(customId: string): DecodedId | null {
  const [format, action = '', owner = '', ...values] = customId.split(':');
  if (format !== FORMAT || !isAction(action)) return null;
  const readers: [string, (text: string) => string | number][] = Object.entries(ACTIONS[action]);
  const args = readers.map(([name, read], index) => [name, read(values[index] ?? '')] as const);
  if (args.some(([, value]) => Number.isNaN(value))) return null;
  return { action, owner, args: Object.fromEntries(args) };
}

function isAction(name: string): name is Action {
  return Object.hasOwn(ACTIONS, name);
}
