import type { Action, ArgsOf } from './actions.js';

/** Who asks, where and when. */
export interface Request {
  readonly interactionId: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly parentChannelId: string | null;
  readonly userId: string;
  readonly userName: string;
  /** Whether the member has Manage Server. */
  readonly isStaff: boolean;
  readonly now: number;
}

export interface CommandRequest extends Request {
  readonly options: Options;
}

export interface AutocompleteRequest extends CommandRequest {
  /** The option being typed, and its text so far. */
  readonly focused: string;
  readonly typed: string;
}

/** A press of a button, or a choice in a select. */
export interface ClickRequest<A extends Action = Action> extends Request {
  readonly args: ArgsOf<A>;
  readonly values: readonly string[];
  readonly isOnPrivateMessage: boolean;
}

export interface PersonOption {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
}

export interface Upload {
  readonly url: string;
  readonly size: number;
}

export type OptionValue = string | number | boolean | PersonOption | Upload;

/** What each kind of option holds. A channel is its id, as text. */
interface Kinds {
  text: string;
  number: number;
  flag: boolean;
  person: PersonOption;
  upload: Upload;
}

/** A slash command's options. Discord has checked them against the command's definition. */
export class Options {
  constructor(private readonly values: ReadonlyMap<string, OptionValue>) {}

  optional<Kind extends keyof Kinds>(_kind: Kind, name: string): Kinds[Kind] | undefined {
    return this.values.get(name) as Kinds[Kind] | undefined;
  }

  required<Kind extends keyof Kinds>(kind: Kind, name: string): Kinds[Kind] {
    const value = this.optional(kind, name);
    if (value === undefined) throw new Error(`The required option ${name} is missing.`);
    return value;
  }
}
