import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
} from 'discord-api-types/v10';
import type { Translator } from '../text/words.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export type ModalBody = APIModalInteractionResponseCallbackData;

export interface Attachment {
  readonly name: string;
  /** Alt text, for a picture. */
  readonly description?: string;
  /** Text, or a way to make the file, such as a picture, once the transaction is over. */
  readonly content: string | ((guildId?: string) => Promise<Buffer>);
}

export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  readonly files?: readonly Attachment[];
  /** The one member to notify. Every other mention stays silent. */
  readonly ping?: string;
  /** As an announcement, it concerns everyone who plays, so it goes to each channel for games. */
  readonly isForEveryChannel?: boolean;
  /**
   * Its embeds follow from its pictures' names. If the clicked message shows pictures with those
   * names, only the content and the rows are sent.
   */
  readonly mayKeepEmbeds?: boolean;
}

/** A message that is not yet written, because its language depends on who will read it. */
export type View = (t: Translator) => Message;

/** Where a reply goes: to everyone, to the user alone, or over the message that was clicked. */
export type Destination = 'channel' | 'user' | 'clicked';

export interface Reply {
  readonly to: Destination;
  readonly view: View;
  /** Staff are showing it to the class, so it stays public where play is not allowed. */
  readonly isLesson?: boolean;
  /** A private message that follows an update of a public one. */
  readonly aside?: View | undefined;
  /** A public message that follows a private one. */
  readonly announcement?: View | undefined;
  /** It opens in place of the view, which is shown only if it cannot. */
  readonly modal?: (t: Translator) => Modal;
}

/** The most characters that a modal's field holds. */
export const MAX_FIELD_CHARACTERS = 4000;

export function fitsModal(text: string): boolean {
  return text.length <= MAX_FIELD_CHARACTERS;
}

/** A text input. Its words are plain text, and are cut to Discord's limits. */
export interface ModalField {
  /** Its key in the submit's `fields`. */
  readonly name: string;
  readonly label: string;
  readonly description?: string | undefined;
  /** What it holds at first. It is never cut, so keep it within `MAX_FIELD_CHARACTERS`. */
  readonly value?: string | undefined;
  readonly placeholder?: string | undefined;
  /** It takes several lines. */
  readonly isLong?: boolean;
  readonly isOptional?: boolean;
}

export interface Modal {
  /** An action's id, of at most 91 characters. That action's handler gets the submit. */
  readonly id: string;
  readonly title: string;
  /** One to five. */
  readonly fields: readonly ModalField[];
}

/** A message in words. */
export interface Written {
  readonly message: Message;
  /** What wrote it, so that a note which is added later is in the same language. */
  readonly t: Translator;
}

/** A reply in words. */
export interface WrittenReply extends Written {
  readonly to: Destination;
  readonly aside?: Written | undefined;
  readonly announcement?: Written | undefined;
  readonly modal?: ModalBody | undefined;
}

export function written(view: View, t: Translator): Written {
  return { message: view(t), t };
}

export function toChannel(view: View): Reply {
  return { to: 'channel', view };
}

export function toUser(view: View, announcement?: View): Reply {
  return { to: 'user', view, announcement };
}

/** After a modal that a command opened, nothing was clicked, so the reply is private. */
export function overClicked(view: View, announcement?: View): Reply {
  return { to: 'clicked', view, announcement };
}

/** Answers a command or a button with a form. A modal's submit cannot open another. */
export function toModal(modal: (t: Translator) => Modal): Reply {
  return { ...toUser((t) => ({ content: t('modal-not-opened') })), modal };
}

/** For paging: each reader gets a private copy, so nobody turns a page under somebody else. */
export function toReader(click: { isOnPrivateMessage?: boolean }, view: View): Reply {
  return click.isOnPrivateMessage ? overClicked(view) : toUser(view);
}
