import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
} from 'discord-api-types/v10';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Attachment {
  readonly name: string;
  /** Alt text, for a picture. */
  readonly description?: string;
  /** Text, or a way to draw a picture once the transaction is over. */
  readonly content: string | (() => Promise<Buffer>);
}

export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  readonly files?: readonly Attachment[];
  /** The one member to notify. Every other mention stays silent. */
  readonly ping?: string;
}

export interface Reply {
  /** Where it goes: to everyone, to the user alone, or over the message that was clicked. */
  readonly to: 'channel' | 'user' | 'clicked';
  readonly message: Message;
  /** A public message that follows a private one. */
  readonly announcement?: Message | undefined;
}

export function toChannel(message: Message): Reply {
  return { to: 'channel', message };
}

export function toUser(message: Message, announcement?: Message): Reply {
  return { to: 'user', message, announcement };
}

export function overClicked(message: Message, announcement?: Message): Reply {
  return { to: 'clicked', message, announcement };
}

/** For paging: each reader gets a private copy, so nobody turns a page under somebody else. */
export function toReader(click: { isOnPrivateMessage: boolean }, message: Message): Reply {
  return click.isOnPrivateMessage ? overClicked(message) : toUser(message);
}
