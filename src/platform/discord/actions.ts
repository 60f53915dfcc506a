// The ids of buttons and selects: `format:action:owner:arguments`.

/** The first part of every custom id. Raise it only if the ids of old messages can't be read. */
const FORMAT = '1';

type Argument = string | number | undefined;

/** Reads one argument of an id. It returns NaN for text that it does not understand. */
type Reader = (text: string) => Argument;

/** An action's arguments, in order. */
export type Readers = Readonly<Record<string, Reader>>;

/** Old messages keep their ids, so an action never changes its meaning and new arguments go last. */
export type Actions = Readonly<Record<string, Readers>>;

export type ArgsOf<Defined extends Readers> = {
  readonly [Name in keyof Defined]: Defined[Name] extends (text: string) => infer Read
    ? Read
    : never;
};

/** For a last argument that some ids lack. */
export function orAbsent<Read>(read: (text: string) => Read): (text: string) => Read | undefined {
  return (text) => (text === '' ? undefined : read(text));
}

export function among<const Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => words.find((word) => word === text) ?? (NaN as never);
}

/** Makes ids for these actions. An `owner` is the only member who may use the button. */
export function encoderOf<Defined extends Actions>(
  actions: Defined,
): <Action extends keyof Defined & string>(
  action: Action,
  args: ArgsOf<Defined[Action]>,
  owner?: string,
) => string {
  return (action, args, owner = '') => {
    const values = Object.keys(actions[action] ?? {}).map((name) => args[name] as Argument);
    return [FORMAT, action, owner, ...values.filter((value) => value !== undefined)].join(':');
  };
}

export interface SplitId {
  readonly action: string;
  /** The only member who may use it, or '' for anyone. */
  readonly owner: string;
  readonly values: readonly string[];
}

/** Returns null for an id of a format that this release does not know. */
export function splitId(customId: string): SplitId | null {
  const [format, action = '', owner = '', ...values] = customId.split(':');
  return format === FORMAT ? { action, owner, values } : null;
}

/** Returns null if a value is not understood, or is missing and may not be. */
export function readArgs(
  readers: Readers,
  values: readonly string[],
): Record<string, Argument> | null {
  const args: Record<string, Argument> = {};
  for (const [index, [name, read]] of Object.entries(readers).entries()) {
    const value = read(values[index] ?? '');
    if (Number.isNaN(value) || (index >= values.length && value !== undefined)) return null;
    args[name] = value;
  }
  return args;
}

/** The same owner and arguments, for another action. */
export function withAction(customId: string, action: string): string {
  return customId.split(':').with(1, action).join(':');
}
