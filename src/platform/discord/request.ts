/** Who asks, where and when. */
export interface Request {
  readonly interactionId: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly parentChannelId: string | null;
  readonly userId: string;
  readonly userName: string;
  readonly roleIds: readonly string[];
  /** Whether the member has Manage Server. */
  readonly isStaff: boolean;
  readonly now: number;
  /** The member's language, for private replies. */
  readonly locale: string;
  /** For public replies: the server's own language or, if it has none, the member's. */
  readonly guildLocale: string;
}

export interface CommandRequest<Options = object> extends Request {
  readonly options: Options;
  /** Present where a button ran the command. */
  readonly isOnPrivateMessage?: boolean;
}

/** A press of a button, a choice in a select, or a modal's submit. */
export interface ClickRequest<Args = object> extends Request {
  readonly args: Args;
  readonly values: readonly string[];
  /** What a modal's fields hold, by their names. An optional one that was left out holds ''. */
  readonly fields: Readonly<Record<string, string>>;
  readonly isOnPrivateMessage: boolean;
  /** The names of the clicked message's files. Discord leaves out a picture that an embed shows. */
  readonly attachedFiles: readonly string[];
}

/** Somebody whom a command names. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
  /** Absent for somebody who is not in the server. */
  readonly roleIds?: readonly string[] | undefined;
}

export interface Role {
  readonly id: string;
  readonly name: string;
}

export interface Upload {
  readonly url: string;
  readonly size: number;
}
